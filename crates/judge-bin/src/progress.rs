use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const STEPS: f64 = 1000.0;

/// A line of progress that appears after a second, on a terminal only, and goes when dropped.
pub(crate) struct Meter {
    due: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Meter {
    pub(crate) fn new() -> Self {
        Self {
            due: io::stderr().is_terminal().then(|| Instant::now() + Duration::from_secs(1)),
            bar: OnceLock::new(),
        }
    }

    /// Shows that `done` of `total` is done.
    pub(crate) fn show(&self, done: f64, total: f64) -> ControlFlow<()> {
        if let Some(bar) = self.bar("solving [{bar:30}] {percent}%") {
            bar.set_position((STEPS * done / total) as u64);
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn say(&self, message: impl FnOnce() -> String) {
        if let Some(bar) = self.bar("{spinner} {msg}") {
            bar.set_message(message());
        }
    }

    /// Hides the line while `print` writes to the same terminal.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get().filter(|_| io::stdout().is_terminal()) {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn bar(&self, template: &str) -> Option<&ProgressBar> {
        self.due.filter(|&due| Instant::now() >= due)?;
        Some(self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template(template).expect("the templates are fixed");
            ProgressBar::new(STEPS as u64).with_style(style.progress_chars("=> "))
        }))
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
