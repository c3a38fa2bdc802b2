// What a player's last move brought about, and all that play has changed on the floor.

namespace Tapiti
{
    public enum EventKind { Arrived, Entered, Took, Switched, Missed, Pulled, Unlocked, Unbarred, Dropped, Discovered, Crossed, Finished }
    public enum HindranceKind { Blocked, Locked, WrongSide, Nothing }

    public sealed partial class Player
    {
        /// <summary>It allocates, so call it after a move and not in each frame.</summary>
        public PlayerReport ReadReport() => new PlayerReport(Data.Parse(Report()));
    }

    public sealed class PlayerReport
    {
        public readonly PlayerEvent[] Events;
        /// <summary>Why the last move could not be done, or null if it was.</summary>
        public readonly Hindrance Hindrance;
        public readonly string Message, Floor, Room;
        /// <summary>A name for each copy.</summary>
        public readonly string[] Inventory;
        /// <summary>What still lies on this floor, and its levers.</summary>
        public readonly LyingItem[] Items;
        /// <summary>The door tiles of secret passages that have not been found, which look like wall.</summary>
        public readonly Position[] Hidden;
        /// <summary>The door tiles that do not stand open to both sides.</summary>
        public readonly Position[] Shut;

        internal PlayerReport(Data it)
        {
            Events = it["events"].Each(told => new PlayerEvent(told));
            Hindrance = it["hindrance"].IsNull ? null : new Hindrance(it["hindrance"]);
            Message = it["message"].Text;
            Floor = it["floor"].Text;
            Room = it["room"].Text;
            Inventory = it["inventory"].Texts;
            Items = it["items"].Each(item => new LyingItem(item));
            Hidden = it["hidden"].Tiles;
            Shut = it["shut"].Tiles;
        }
    }

    /// <summary>Something that a move brought about. The members that its kind has no use for are null or empty.</summary>
    public sealed class PlayerEvent
    {
        public readonly EventKind Kind;
        /// <summary>A sentence for the player, whose wording may change.</summary>
        public readonly string Text;
        public readonly string Floor, Room, Item, Terrain;
        /// <summary>What is lacking to get a missed item.</summary>
        public readonly string[] Missing;
        /// <summary>The small keys that unlocked a door.</summary>
        public readonly string[] Keys;
        /// <summary>Whether the toggle that was pulled is now on.</summary>
        public readonly bool IsOn;

        internal PlayerEvent(Data it)
        {
            Kind = it["kind"].Word<EventKind>();
            Text = it["text"].Text;
            Floor = (string)it["floor"];
            Room = (string)it["room"];
            Item = (string)it["item"];
            Terrain = (string)it["terrain"];
            Missing = it["missing"].Texts;
            Keys = it["keys"].Texts;
            IsOn = (bool)it["is_on"];
        }
    }

    public sealed class Hindrance
    {
        public readonly HindranceKind Kind;
        public readonly string Text;
        /// <summary>The items that are lacking, and the levers that are set wrongly.</summary>
        public readonly string[] Missing;

        internal Hindrance(Data it)
        {
            Kind = it["kind"].Word<HindranceKind>();
            Text = it["text"].Text;
            Missing = it["missing"].Texts;
        }
    }

    public sealed class LyingItem
    {
        public readonly string Name;
        public readonly ItemKind Kind;
        public readonly Position Tile;

        internal LyingItem(Data it)
        {
            Name = it["name"].Text;
            Kind = it["kind"].Word<ItemKind>();
            Tile = it["tile"].Tile;
        }
    }
}
