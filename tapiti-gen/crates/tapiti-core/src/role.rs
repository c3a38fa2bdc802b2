//! What rooms are for.

crate::named! {
    /// What a room is for. Roles are labels: what they mean in play is up to the game.
    #[derive(Default)]
    "role" Role {
        /// Nothing in particular.
        #[default]
        Empty = "empty",
        /// Where the player begins.
        Start = "start",
        /// Where the floor ends.
        Stairs = "stairs",
        /// The last room of the main path before the stairs.
        Boss = "boss",
        /// A safe room on the main path.
        Rest = "rest",
        /// A fight.
        Ambush = "ambush",
        /// A hazard off the main path.
        Trap = "trap",
        /// A reward off the main path.
        Prize = "prize",
    }
}
