//! Draws what results add up to: bests, averages, mean splits and a chart.

use crate::panels::chart::Chart;
use rearrange_model::{
    message,
    results::{AVERAGES, Average, Digest, Summary},
    state::result_list::ResultList,
    tasks::listing::Listing,
    text::{
        Argument::Figure,
        figures::{NO_FIGURE, hundredths, seconds},
        names,
    },
};
use rearrange_ui::{dom::El, elements, words};

elements! {
    struct Elements {
        best_time: El, fewest_moves: El, attempts: El, session_size: El,
        present_averages: El, best_averages: El, mean_splits: El,
        times: El, times_line: El, times_area: El, times_caption: El,
    }
}

/// The figures.
pub struct Figures(&'static Elements);

impl Figures {
    /// Shows the figures, or dashes unless all results could be read.
    pub fn render(&self, results: &ResultList) {
        let (ui, listing) = (self.0, results.listing.as_deref());
        let scores_moves = results.query.rules.mode.scores_moves();
        let digest =
            listing.filter(|it| it.others.is_ok()).map(|it| &it.digest);
        let show = |figure: &El, read: &dyn Fn(&Digest) -> Option<String>| {
            figure.text(digest.and_then(read).as_deref().unwrap_or(NO_FIGURE));
        };
        let average = |average| match average {
            Average::TooFew => None,
            Average::Dnf => Some(words(&message!("dnf"))),
            Average::Of(score) if scores_moves => Some(hundredths(score)),
            Average::Of(ms) => Some(seconds(ms)),
        };
        show(&ui.best_time, &|all| all.best_time.map(seconds));
        show(&ui.fewest_moves, &|all| Some(all.fewest_moves?.to_string()));
        show(&ui.attempts, &|all| Some(all.count.to_string()));
        show(&ui.session_size, &|all| Some(all.in_session.to_string()));
        let cells =
            ui.present_averages.children().zip(ui.best_averages.children());
        for (index, (present, best)) in cells.skip(1).enumerate() {
            show(&present, &|all| average(all.average(AVERAGES[index])));
            show(&best, &|all| average(all.best[index]));
        }
        self.render_means(listing, scores_moves);
        self.render_chart(digest.unwrap_or(&Digest::default()), scores_moves);
    }

    /// Finds the figures.
    pub fn find() -> Self {
        Self(Elements::find())
    }

    /// Shows the mean of each split, as a bar whose parts share out the score.
    fn render_means(&self, listing: Option<&Listing>, scores_moves: bool) {
        let (sums, solves) =
            listing.map(Listing::split_sums).unwrap_or_default();
        let bar = self.0.mean_splits.text("").show(solves > 0);
        bar.set("title", &words(&message!("mean-of", solves = solves)));
        for sum in sums {
            let (total, mean) = match scores_moves {
                true => {
                    (sum.moves, hundredths((sum.moves * 1000 / solves) as u32))
                }
                false => (sum.ms as usize, seconds(sum.ms / solves as u32)),
            };
            let part = bar.add("div");
            part.variable("flex-grow", total);
            part.add("dt").say(&names::segment(sum.segment));
            part.add("dd").text(&mean);
        }
    }

    /// Charts the latest finishes' scores.
    fn render_chart(&self, digest: &Digest, scores_moves: bool) {
        let score = |result: &Summary| {
            result.ms.map(|ms| {
                if scores_moves { result.counted } else { ms as usize }
            })
        };
        let (ui, scores) = (self.0, digest.latest.iter().filter_map(score));
        let points: Vec<_> = scores.clone().enumerate().collect();
        let count = points.len();
        ui.times.show(count > 1);
        let Some((best, worst)) = scores.clone().min().zip(scores.max()) else {
            return;
        };
        Chart { last: count - 1, top: worst }.draw(
            &ui.times_line,
            &ui.times_area,
            &points,
        );
        ui.times_caption.say(&if scores_moves {
            message!(
                "chart-of-moves",
                count = count,
                best = best,
                worst = worst
            )
        } else {
            let [best, worst] =
                [best, worst].map(|ms| Figure(seconds(ms as u32)));
            message!(
                "chart-of-times",
                count = count,
                best = best,
                worst = worst
            )
        });
    }
}
