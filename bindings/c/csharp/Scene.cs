// A floor as an engine gets it. The manual's page on embedding explains each member. A list that the
// floor has nothing for is empty; any other member that it lacks is null.

namespace Tapiti
{
    public enum Role { Empty, Start, Stairs, Boss, Rest, Ambush, Trap, Prize }
    public enum Facing { East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast }

    public sealed partial class Floor
    {
        /// <summary>Its rooms, doors, items and things. Each call reads them anew.</summary>
        public FloorScene ReadScene() => FloorScene.Parse(Scene());

        /// <summary>A sentence for each wish of its request that had no effect or was not met.</summary>
        public string[] ReadNotes() => Data.Parse(Notes()).Texts;
    }

    /// <summary>All that an engine needs to build a floor. Positions are tiles, with y down.</summary>
    public sealed class FloorScene
    {
        public readonly ulong Seed;
        public readonly int Width, Height, TileSize;
        /// <summary>The rows. Each character is a <see cref="TileKind"/>.</summary>
        public readonly string[] Tiles;
        /// <summary>For each row and column, the wall's sprite in a sheet of 47.</summary>
        public readonly int[][] WallPieces;
        public readonly SceneTerrain[] Terrain;
        public readonly Position Start, Stairs;
        /// <summary>The wall tile of the way in from outside.</summary>
        public readonly Position? Entrance;
        public readonly SceneRoom[] Rooms;
        public readonly SceneDoorway[] Doorways;
        public readonly SceneDoor[] Doors, Portals;
        public readonly SceneItem[] Items;
        public readonly SceneMarker[] Markers;
        public readonly Thing[] Things;
        public readonly LevelFile Level;

        /// <summary>In the scene of a campaign, the floor's name.</summary>
        public readonly string Floor;
        /// <summary>In the scene of a campaign, whether its stairs end the game.</summary>
        public readonly bool IsGoal;
        /// <summary>In the scene of a campaign, the items that belong to the whole game.</summary>
        public readonly string[] Carried;
        public readonly SceneExit[] Exits;

        /// <summary>Reads a line of <c>levelgen dungeon --format scene</c>. This needs no native library.</summary>
        public static FloorScene Parse(string json) => new FloorScene(Data.Parse(json));

        internal FloorScene(Data it)
        {
            if ((int)it["format"] != 1) throw it["format"].IsNot("1, as in the scenes of this release");
            Seed = it["seed"].Seed;
            Width = (int)it["width"];
            Height = (int)it["height"];
            TileSize = (int)it["tile_size"];
            Tiles = it["tiles"].Texts;
            WallPieces = it["wall_pieces"].Each(row => row.Each(piece => (int)piece));
            Terrain = it["terrain"].Each(kind => new SceneTerrain(kind));
            Start = it["start"].Tile;
            Stairs = it["stairs"].Tile;
            Entrance = it["entrance"].IsNull ? (Position?)null : it["entrance"].Tile;
            Rooms = it["rooms"].Each(room => new SceneRoom(room));
            Doorways = it["doorways"].Each(doorway => new SceneDoorway(doorway));
            Doors = it["doors"].Each(door => new SceneDoor(door));
            Portals = it["portals"].Each(portal => new SceneDoor(portal));
            Items = it["items"].Each(item => new SceneItem(item));
            Markers = it["markers"].Each(marker => new SceneMarker(marker));
            Things = it["things"].Each(thing => new Thing(thing));
            Level = new LevelFile(it["level"]);
            Floor = (string)it["floor"];
            IsGoal = (bool)it["is_goal"];
            Carried = it["carried"].Texts;
            Exits = it["exits"].Each(exit => new SceneExit(exit));
        }
    }

    /// <summary>The tiles of one kind of terrain or furniture.</summary>
    public sealed class SceneTerrain
    {
        public readonly string Name;
        public readonly bool Walkable, BlocksSight;
        /// <summary>The item whose holder may enter any of its tiles.</summary>
        public readonly string CrossedWith;
        public readonly Position[] Tiles;

        internal SceneTerrain(Data it)
        {
            Name = it["name"].Text;
            Walkable = (bool)it["walkable"];
            BlocksSight = (bool)it["blocks_sight"];
            CrossedWith = (string)it["crossed_with"];
            Tiles = it["tiles"].Tiles;
        }
    }

    public sealed class SceneRoom
    {
        public readonly string Name, Pattern;
        public readonly Role Role;
        public readonly string[] Tags;
        /// <summary>The items that it takes to get there.</summary>
        public readonly string[] Zone;
        public readonly Position Center;
        /// <summary>Its floor.</summary>
        public readonly TileRun[] Runs;
        public readonly Position[] Pockets, UnusedSites, Cells;
        /// <summary>Those of its map, if it was drawn in an editor.</summary>
        public readonly Data Properties;
        public readonly int? Depth, Difficulty;
        /// <summary>How many rooms come before it in the order of play.</summary>
        public readonly int? Order;
        public readonly TemplateCopy Template;

        internal SceneRoom(Data it)
        {
            Name = it["name"].Text;
            Pattern = (string)it["pattern"];
            Role = it["role"].Word<Role>();
            Tags = it["tags"].Texts;
            Zone = it["zone"].Texts;
            Center = it["center"].Tile;
            Runs = it["runs"].Each(run => new TileRun { X = (int)run[0], Y = (int)run[1], Length = (int)run[2] });
            Pockets = it["pockets"].Tiles;
            UnusedSites = it["unused_sites"].Tiles;
            Cells = it["cells"].Tiles;
            Properties = it["properties"];
            Depth = (int?)it["depth"];
            Order = (int?)it["order"];
            Difficulty = (int?)it["difficulty"];
            Template = it["template"].IsNull ? null : new TemplateCopy(it["template"]);
        }
    }

    /// <summary>So many tiles toward the east.</summary>
    public struct TileRun { public int X, Y, Length; }

    /// <summary>Which hand-made room a room is a copy of: mirrored first, and then turned by quarters.</summary>
    public sealed class TemplateCopy
    {
        public readonly string Name;
        public readonly Position Origin;
        public readonly bool Mirrored;
        public readonly int Turns;

        internal TemplateCopy(Data it)
        {
            Name = it["name"].Text;
            Origin = it["origin"].Tile;
            Mirrored = (bool)it["mirrored"];
            Turns = (int)it["turns"];
        }
    }

    /// <summary>An opening in a room's wall.</summary>
    public sealed class SceneDoorway
    {
        public readonly string Room, To;
        public readonly Facing Facing;
        /// <summary>Whether it leads on toward the stairs.</summary>
        public readonly bool LeadsOn;
        public readonly Position[] Tiles;

        internal SceneDoorway(Data it)
        {
            Room = it["room"].Text;
            To = it["to"].Text;
            Facing = it["facing"].Word<Facing>();
            LeadsOn = (bool)it["leads_on"];
            Tiles = it["tiles"].Tiles;
        }
    }

    /// <summary>A door of the level, with the tiles that its gate stands on or that its portal joins.</summary>
    public sealed class SceneDoor : DoorEntry
    {
        public readonly Position[] Tiles;
        /// <summary>The far end of a secret passage, which looks like wall too until it is found.</summary>
        public readonly Position[] HiddenTiles;
        /// <summary>If it is a crossing, what its tiles have in place of a door.</summary>
        public readonly string Terrain;
        public readonly string[] Tags;
        public readonly string Pattern;

        internal SceneDoor(Data it) : base(it)
        {
            Tiles = it["tiles"].Tiles;
            HiddenTiles = it["hidden_tiles"].Tiles;
            Terrain = (string)it["terrain"];
            Tags = it["tags"].Texts;
            Pattern = (string)it["pattern"];
        }
    }

    /// <summary>A copy of an item, or a lever.</summary>
    public sealed class SceneItem
    {
        public readonly string Name, Room;
        public readonly ItemKind Kind;
        public readonly Position Tile;
        /// <summary>Whether the game must hand it over as the player enters the room.</summary>
        public readonly bool Given;

        internal SceneItem(Data it)
        {
            Name = it["name"].Text;
            Room = it["room"].Text;
            Kind = it["kind"].Word<ItemKind>();
            Tile = it["tile"].Tile;
            Given = (bool)it["given"];
        }
    }

    public sealed class SceneMarker
    {
        public readonly string Name, Room;
        public readonly Position Tile;

        internal SceneMarker(Data it)
        {
            Name = it["name"].Text;
            Room = it["room"].Text;
            Tile = it["tile"].Tile;
        }
    }

    /// <summary>A monster, some loot or a prop, as a stock has placed it.</summary>
    public sealed class Thing
    {
        public readonly string Name, Rule, Room, Note;
        /// <summary>The top left of its square, whose side is <see cref="Size"/>.</summary>
        public readonly Position Tile;
        public readonly Facing Facing;
        public readonly int Group, Size;
        public readonly bool Blocks, Hostile;
        public readonly Data Data;

        internal Thing(Data it)
        {
            Name = it["name"].Text;
            Rule = it["rule"].Text;
            Room = it["room"].Text;
            Note = (string)it["note"];
            Tile = it["tile"].Tile;
            Facing = it["facing"].Word<Facing>();
            Group = (int)it["group"];
            Size = (int?)it["size"] ?? 1;
            Blocks = (bool)it["blocks"];
            Hostile = (bool)it["hostile"];
            Data = it["data"];
        }
    }
}
