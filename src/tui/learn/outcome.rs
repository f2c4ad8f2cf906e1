//! What a command did for an exercise.

pub enum Outcome {
    Open,
    Solved,
    /// A wrong answer, or a move that is not allowed, with why.
    Wrong(String),
}
