//! Draws what results add up to: bests, averages, mean splits and a chart.

use crate::{chart::Chart, split_text};
use rearrange_play::{
    results::{AVERAGES, Average, Digest},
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
        self.show_chart(digest.unwrap_or(&Digest::default()));
    }

    /// Shows the mean of each split of some finished solves.
    pub fn show_means(&self, solves: &[&[Split]]) {
        self.mean_splits.text("").show(!solves.is_empty());
        self.mean_splits.set(
            "title",
            &format!("The mean of {}", count(solves.len(), "solve")),
        );
        for sum in sums(solves.iter().copied()) {
            let item = self.mean_splits.add("div");
            item.add("dt").text(&split_text::name(sum.part));
            item.add("dd").text(&seconds(sum.ms / solves.len() as u32));
            // Its share of the bar is its share of the time.
            item.variable("flex-grow", sum.ms as usize);
        }
    }

    /// Charts the latest times.
    fn show_chart(&self, digest: &Digest) {
        let times: Vec<_> =
            digest.latest.iter().filter_map(|result| result.ms).collect();
        self.times.show(times.len() > 1);
        let Some((&best, &worst)) = times.iter().min().zip(times.iter().max())
        else {
            return;
        };
        let points: Vec<_> =
            times.iter().map(|&ms| ms as usize).enumerate().collect();
        let chart = Chart { last: times.len() - 1, top: worst as usize };
        chart.draw(&self.times_line, &self.times_area, &points);
        let (best, worst, count) = (seconds(best), seconds(worst), times.len());
        self.times_caption.text(&format!(
            "Your last {count} times, between {best} and {worst} s."
        ));
    }
}

/// Writes thousandths to two decimals.
fn hundredths(thousandths: u32) -> String {
    let rounded = thousandths.saturating_add(5) / 10;
    format!("{}.{:02}", rounded / 100, rounded % 100)
}
