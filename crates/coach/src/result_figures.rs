//! Draws what results add up to: bests, averages, mean splits and a chart.

use crate::{chart::Chart, split_text};
use rearrange_model::{
    results::{AVERAGES, Average, Digest, Summary},
    splits::{Split, sums},
};
use rearrange_ui::{
    dom::El,
    elements,
    words::{count, seconds},
};

elements! {
    /// The figures.
    pub struct Figures {
        best_time: El, fewest_moves: El, attempts: El, session_size: El,
        present_averages: El, best_averages: El, mean_splits: El,
        times: El, times_line: El, times_area: El, times_caption: El,
    }
}

impl Figures {
    /// Shows the figures, or dashes if not all results could be read.
    pub fn show(&self, digest: Option<&Digest>, scores_moves: bool) {
        let show = |figure: &El, text: Option<String>| {
            figure.text(text.as_deref().unwrap_or("–"));
        };
        let average = |average| match average {
            Average::TooFew => None,
            Average::Dnf => Some("DNF".into()),
            Average::Of(score) if scores_moves => Some(hundredths(score)),
            Average::Of(ms) => Some(seconds(ms)),
        };
        show(
            &self.best_time,
            digest.and_then(|all| all.best_time).map(seconds),
        );
        show(
            &self.fewest_moves,
            digest.and_then(|all| Some(all.fewest_moves?.to_string())),
        );
        show(&self.attempts, digest.map(|all| all.count.to_string()));
        show(&self.session_size, digest.map(|all| all.in_session.to_string()));
        let cells =
            self.present_averages.children().zip(self.best_averages.children());
        for (index, (present, best)) in cells.skip(1).enumerate() {
            show(
                &present,
                digest.and_then(|all| average(all.average(AVERAGES[index]))),
            );
            show(&best, digest.and_then(|all| average(all.best[index])));
        }
        self.show_chart(digest.unwrap_or(&Digest::default()), scores_moves);
    }

    /// Shows the mean of each split of some finished solves.
    pub fn show_means(&self, solves: &[&[Split]], scores_moves: bool) {
        self.mean_splits.text("").show(!solves.is_empty());
        self.mean_splits.set(
            "title",
            &format!("The mean of {}", count(solves.len(), "solve")),
        );
        for sum in sums(solves.iter().copied()) {
            let item = self.mean_splits.add("div");
            item.add("dt").text(&split_text::name(sum.part));
            let (total, mean) = match scores_moves {
                true => (
                    sum.moves,
                    hundredths((sum.moves * 1000 / solves.len()) as u32),
                ),
                false => {
                    (sum.ms as usize, seconds(sum.ms / solves.len() as u32))
                }
            };
            item.add("dd").text(&mean);
            // Its share of the bar is its share of the score.
            item.variable("flex-grow", total);
        }
    }

    /// Charts the latest finishes' scores.
    fn show_chart(&self, digest: &Digest, scores_moves: bool) {
        let score = |result: &Summary| {
            result
                .ms
                .map(|ms| if scores_moves { result.moves } else { ms as usize })
        };
        let scores: Vec<_> = digest.latest.iter().filter_map(score).collect();
        let count = scores.len();
        self.times.show(count > 1);
        let Some((&best, &worst)) =
            scores.iter().min().zip(scores.iter().max())
        else {
            return;
        };
        let points: Vec<_> = scores.into_iter().enumerate().collect();
        let chart = Chart { last: count - 1, top: worst };
        chart.draw(&self.times_line, &self.times_area, &points);
        self.times_caption.text(&match scores_moves {
            true => format!(
                "Your last {count} solves, between {best} and {worst} moves."
            ),
            false => {
                let [best, worst] = [best, worst].map(|ms| seconds(ms as u32));
                format!(
                    "Your last {count} times, between {best} and {worst} s."
                )
            }
        });
    }
}

/// Writes thousandths to two decimals.
fn hundredths(thousandths: u32) -> String {
    let rounded = thousandths.saturating_add(5) / 10;
    format!("{}.{:02}", rounded / 100, rounded % 100)
}
