//! A token bucket, which every rate limit is made of.

use std::time::Duration;

use tokio::time::Instant;

pub struct RateLimit {
    per_second: f64,
    most: f64,
    /// It is below zero while in debt.
    left: f64,
    counted: Instant,
}

impl RateLimit {
    pub fn new(per_second: f64, most: f64) -> Self {
        Self {
            per_second,
            most,
            left: most,
            counted: Instant::now(),
        }
    }

    /// Takes one, if there is one.
    pub fn take(&mut self) -> bool {
        let has_one = self.refilled() >= 1.0;
        self.left -= f64::from(u8::from(has_one));
        has_one
    }

    /// Takes any amount, and says how long to wait if that leaves a debt.
    pub fn spend(&mut self, amount: f64) -> Option<Duration> {
        self.left = self.refilled() - amount;
        (self.left < 0.0).then(|| Duration::from_secs_f64(-self.left / self.per_second))
    }

    pub fn is_full(&mut self) -> bool {
        self.refilled() >= self.most
    }

    fn refilled(&mut self) -> f64 {
        let now = Instant::now();
        self.left =
            (self.left + (now - self.counted).as_secs_f64() * self.per_second).min(self.most);
        self.counted = now;
        self.left
    }
}
