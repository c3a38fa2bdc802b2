//! The names of the patterns.

use tapiti_core::named;

named! {
    /// A few rooms and doors with one purpose in play. Their `pattern` is its name.
    "pattern" Pattern {
        /// The lock is met early. Its key lies on a long way that comes back beside it.
        LockFirst = "lock_first",
        /// Two wings lie before one door, which needs what is at the end of both.
        TwoKeys = "two_keys",
        /// A short dangerous way and a long calm one lead to the same room.
        TwoWays = "two_ways",
        /// A secret door cuts a long and dangerous way short.
        HiddenShortcut = "hidden_shortcut",
        /// The goal lies next to the start, behind a door that opens only from its side.
        Glimpse = "glimpse",
        /// A drop cuts off the way back. Another opens when the player has fought through.
        BlockedRetreat = "blocked_retreat",
        /// A prize lies at the end of a loop that leads one way.
        TreasureLoop = "treasure_loop",
        /// An optional risk stands before an optional prize.
        Gambit = "gambit",
        /// What looks like the end holds only the key to it.
        FalseGoal = "false_goal",
        /// One lever opens the wing that holds a key, and shuts the way to its lock.
        Toggle = "toggle",
        /// A few plain rooms join two that lie near each other.
        SmallLoop = "small_loop",
    }
}
