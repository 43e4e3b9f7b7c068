/// Why an order is not allowed, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason} (rule {rule})")]
pub struct Refusal {
    pub rule: &'static str,
    pub reason: String,
}

impl Refusal {
    pub fn new(rule: &'static str, reason: impl Into<String>) -> Self {
        Self { rule, reason: reason.into() }
    }
}

/// Returns a [`Refusal`] unless the condition holds. The reason is formatted only when it is needed.
#[macro_export]
macro_rules! ensure {
    ($holds:expr, $rule:expr, $($reason:tt)+) => {
        if !$holds {
            return Err($crate::Refusal::new($rule, format!($($reason)+)));
        }
    };
}
