// Seeded dungeons and the daily cave for C#. tapiti.h says what each call does. Dispose of each
// handle, or let the collector do so. This file needs no other; those beside it read its JSON.

using System;
using System.Runtime.InteropServices;
using System.Text;
using static Tapiti.Native;

namespace Tapiti
{
    public enum Status { Ok, Argument, Request, Generate, Decode, Verify, Panic }
    public enum TileKind : byte { Rock = 32, Wall = 35, Door = 43, Floor = 46, Obstacle = 111 }
    public enum ObjectKind { Boulder, Stalactite, Mine, Cannon, Shot, GoldCoin, SlowCoin, Other }
    public enum MoveKind : uint { Step, Act, Restart }
    public enum Ending { None, Ceiling, Floor, Object, Shot, WorldEnd, Other }

    /// <summary>A tile's column and row, from the top left.</summary>
    public struct Position : IEquatable<Position>
    {
        public int X, Y;

        public Position(int x, int y) { X = x; Y = y; }

        public static bool operator ==(Position a, Position b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(Position a, Position b) => !(a == b);
        public bool Equals(Position other) => this == other;
        public override bool Equals(object other) => other is Position tile && this == tile;
        public override int GetHashCode() => X ^ Y << 16;
        public override string ToString() => $"{X},{Y}";
    }

    public struct Move { public MoveKind Kind; public Position Tile; }
    public struct PlayerState { public uint Floor; public Position Tile; public uint Room; [MarshalAs(UnmanagedType.I1)] public bool HasFinished; }
    public struct Vector { public double X, Y; }
    public struct Walls { public double Top, Bottom; }

    public struct View
    {
        public double Left, Right, ObjectsFrom, ObjectsTo;

        public static View At(double shipX) => Checked(tapiti_view(shipX, out var view), view);
    }

    public struct CaveObject
    {
        public uint Id;
        public ObjectKind Kind;
        public Vector Position;
        public double Radius;
        public Vector LeftCorner, RightCorner, Tip;
    }

    public struct RunState
    {
        public Vector Position, Velocity;
        public double Widening, Pace;
        public uint Score, Ticks, Coins;
        public Ending Ending;
    }

    public sealed class TapitiException : Exception
    {
        public readonly Status Status;

        internal TapitiException(Status status, string message) : base(message) { Status = status; }
    }

    public abstract class Handle : SafeHandle
    {
        readonly Action<IntPtr> free;

        internal Handle(IntPtr pointer, Action<IntPtr> free) : base(IntPtr.Zero, true)
        {
            this.free = free;
            SetHandle(pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() { free(handle); return true; }
    }

    public static class Seed
    {
        public static ulong Parse(string text) => Checked(tapiti_parse_seed(Utf8(text), out var seed), seed);
    }

    public static partial class Level
    {
        public static bool IsSafe(string level, out string report, uint budget = 0)
        {
            report = Take(tapiti_lint(Utf8(level), budget, out var isSafe, out var json), json);
            return isSafe != 0;
        }
    }

    public sealed partial class Floor : Handle
    {
        public readonly ulong Fingerprint;
        public readonly int Width, Height;
        public readonly Position Start, Stairs;
        readonly byte[] tiles, wallPieces;

        internal Floor(IntPtr pointer) : base(pointer, tapiti_floor_free)
        {
            Check(tapiti_floor_map(this, out var map));
            Fingerprint = map.Fingerprint;
            Width = map.Width;
            Height = map.Height;
            Start = map.Start;
            Stairs = map.Stairs;
            tiles = Copy(map.Tiles, Width * Height);
            wallPieces = Copy(map.WallPieces, Width * Height);
        }

        public Floor(string request, ulong seed) : this(Make(request, seed)) { }
        static IntPtr Make(string request, ulong seed) => Checked(tapiti_floor_generate(Utf8(request), seed, out var made), made);

        // Beyond the map, all is rock.
        public TileKind TileAt(int x, int y) => Holds(x, y) ? (TileKind)tiles[y * Width + x] : TileKind.Rock;
        public int WallPieceAt(int x, int y) => Holds(x, y) ? wallPieces[y * Width + x] : 46;
        public string Scene() => Take(tapiti_floor_scene(this, out var json), json);
        public string Notes() => Take(tapiti_floor_notes(this, out var json), json);
        public string Ldtk(string request) => Take(tapiti_floor_ldtk(this, Utf8(request), out var json), json);

        bool Holds(int x, int y) => x >= 0 && x < Width && y >= 0 && y < Height;
    }

    public sealed partial class Campaign : Handle
    {
        public Campaign(string request, ulong seed) : base(Make(request, seed), tapiti_campaign_free) { }
        static IntPtr Make(string request, ulong seed) => Checked(tapiti_campaign_generate(Utf8(request), seed, out var made), made);

        public ulong Fingerprint => Checked(tapiti_campaign_fingerprint(this, out var digest), digest);
        public uint FloorCount => Checked(tapiti_campaign_floor_count(this, out var count), count);
        public Floor Floor(uint index) => new Floor(Checked(tapiti_campaign_floor(this, index, out var floor), floor));
        public string Scene() => Take(tapiti_campaign_scene(this, out var json), json);
        public string Ldtk(string request) => Take(tapiti_campaign_ldtk(this, Utf8(request), out var json), json);
    }

    public sealed partial class Player : Handle
    {
        public Player(Floor floor) : base(Make(floor), tapiti_player_free) { }
        public Player(Campaign campaign) : base(Make(campaign), tapiti_player_free) { }
        static IntPtr Make(Floor floor) => Checked(tapiti_floor_player(floor, out var made), made);
        static IntPtr Make(Campaign campaign) => Checked(tapiti_campaign_player(campaign, out var made), made);

        // Each gives whether it was done.
        public bool Play(Move move) => Checked(tapiti_player_play(this, move, out var isDone), isDone) != 0;
        public bool Step(int x, int y) => Play(new Move { Tile = new Position(x, y) });
        public bool Act() => Play(new Move { Kind = MoveKind.Act });

        public PlayerState State => Checked(tapiti_player_state(this, out var state), state);
        public string Message => Take(tapiti_player_message(this, out var text), text);
        public string Report() => Take(tapiti_player_report(this, out var json), json);
        public string Save() => Take(tapiti_player_save(this, out var text), text);
        public void Load(string save) => Check(tapiti_player_load(this, Utf8(save)));

        // Each writes as many as fit and returns how many there are.
        public int FillPath(Position to, Position[] tiles) => (int)Checked(tapiti_player_path(this, to, tiles, Size(tiles), out var count), count);
        public int FillWalkthrough(Move[] moves) => (int)Checked(tapiti_player_walkthrough(this, moves, Size(moves), out var count), count);
        public int FillDistances(uint[] steps) => (int)Checked(tapiti_player_distances(this, steps, Size(steps), out var count), count);
    }

    public sealed class Cave : Handle
    {
        public const double Height = 440, End = 100000000, ShipRadius = 17.2;

        Cave(IntPtr pointer) : base(pointer, tapiti_cave_free) { }

        public Cave(string request) : this(Make(request)) { }
        static IntPtr Make(string request) => Checked(tapiti_cave_new(Utf8(request), out var made), made);

        public static Cave OfReplay(string replay) => new Cave(Checked(tapiti_replay_cave(Utf8(replay), out var cave), cave));

        public string Name => Take(tapiti_cave_name(this, out var name), name);
        public ulong Fingerprint(double from, double to) => Checked(tapiti_cave_fingerprint(this, from, to, out var digest), digest);
        public double Lane(double x) => Checked(tapiti_cave_lane(this, x, out var y), y);
        public void FillWalls(double from, double step, Walls[] walls) => Check(tapiti_cave_walls(this, from, step, walls, Size(walls)));

        // Like each Fill below, it writes as many as fit and returns how many there are.
        public int FillObjects(double from, double to, double shipX, CaveObject[] objects) =>
            (int)Checked(tapiti_cave_objects(this, from, to, shipX, objects, Size(objects), out var count), count);
    }

    public sealed class Run : Handle
    {
        public const int TicksPerSecond = 60;

        Run(IntPtr pointer) : base(pointer, tapiti_run_free) { }

        public Run(Cave cave) : this(Make(cave)) { }
        static IntPtr Make(Cave cave) => Checked(tapiti_run_new(cave, out var made), made);

        public static Run Verify(string replay, Cave cave) => new Run(Checked(tapiti_replay_verify(Utf8(replay), cave, out var run), run));

        public static bool[] InputsOf(string replay)
        {
            Check(tapiti_replay_inputs(Utf8(replay), null, UIntPtr.Zero, out var count));
            var inputs = new byte[(int)count];
            Check(tapiti_replay_inputs(Utf8(replay), inputs, count, out count));
            return Array.ConvertAll(inputs, held => held != 0);
        }

        public void Step(bool held) => Check(tapiti_run_step(this, held));
        public RunState State => Checked(tapiti_run_state(this, out var state), state);
        public string Replay() => Take(tapiti_run_replay(this, out var text), text);
        public string Ghost() => Take(tapiti_run_ghost(this, out var text), text);
        public void FillWalls(double from, double step, Walls[] walls) => Check(tapiti_run_walls(this, from, step, walls, Size(walls)));

        public int FillObjects(double from, double to, CaveObject[] objects) =>
            (int)Checked(tapiti_run_objects(this, from, to, objects, Size(objects), out var count), count);

        public int FillEvents(CaveObject[] objects) =>
            (int)Checked(tapiti_run_events(this, objects, Size(objects), out var count), count);
    }

    public sealed class Ghost : Handle
    {
        public Ghost(string text) : base(Make(text), tapiti_ghost_free) { }
        static IntPtr Make(string text) => Checked(tapiti_ghost_parse(Utf8(text), out var made), made);

        public double? YAt(double x) => Checked(tapiti_ghost_y(this, x, out var y), y) < 0 ? (double?)null : y;
    }

    static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "tapiti";
#endif
        // 32-bit Windows has another by default.
        const CallingConvention C = CallingConvention.Cdecl;

        // It refuses half of a surrogate pair, where the usual one would change the text.
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        internal struct Map
        {
            public ulong Fingerprint;
            public int Width, Height;
            public Position Start, Stairs;
            public IntPtr Tiles, WallPieces;
        }

        internal static void Check(Status status)
        {
            if (status != Status.Ok) throw new TapitiException(status, Read(tapiti_last_error()));
        }

        // Arguments are evaluated in order, so `result` is read after the call has written it.
        internal static T Checked<T>(Status status, T result) { Check(status); return result; }

        internal static string Take(Status status, IntPtr text)
        {
            Check(status);
            try { return Read(text); } finally { tapiti_text_free(text); }
        }

        internal static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new TapitiException(Status.Argument, "a text holds a zero character");
            return Strict.GetBytes(text + "\0");
        }

        internal static byte[] Copy(IntPtr source, int length)
        {
            var bytes = new byte[length];
            Marshal.Copy(source, bytes, 0, length);
            return bytes;
        }

        internal static UIntPtr Size(Array array) => (UIntPtr)(uint)array.Length;

        static string Read(IntPtr text) => Marshal.PtrToStringUTF8(text);

        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_generate(byte[] request, ulong seed, out IntPtr campaign);
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_campaign_free(IntPtr campaign);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_fingerprint(Campaign campaign, out ulong fingerprint);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_floor_count(Campaign campaign, out uint count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_floor(Campaign campaign, uint index, out IntPtr floor);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_scene(Campaign campaign, out IntPtr json);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_view(double shipX, out View view);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_cave_new(byte[] request, out IntPtr cave);
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_cave_free(IntPtr cave);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_cave_name(Cave cave, out IntPtr name);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_cave_fingerprint(Cave cave, double from, double to, out ulong fingerprint);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_cave_lane(Cave cave, double x, out double y);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_cave_walls(Cave cave, double from, double step, [Out] Walls[] walls, UIntPtr length);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_cave_objects(Cave cave, double from, double to, double shipX, [Out] CaveObject[] objects, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_floor_generate(byte[] request, ulong seed, out IntPtr floor);
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_floor_free(IntPtr floor);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_floor_map(Floor floor, out Map map);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_floor_scene(Floor floor, out IntPtr json);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_floor_notes(Floor floor, out IntPtr json);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_floor_ldtk(Floor floor, byte[] request, out IntPtr json);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_ldtk(Campaign campaign, byte[] request, out IntPtr json);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_floor_player(Floor floor, out IntPtr player);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_campaign_player(Campaign campaign, out IntPtr player);
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_player_free(IntPtr player);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_play(Player player, Move action, out byte isDone);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_state(Player player, out PlayerState state);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_message(Player player, out IntPtr text);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_report(Player player, out IntPtr json);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_path(Player player, Position to, [Out] Position[] tiles, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_walkthrough(Player player, [Out] Move[] actions, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_distances(Player player, [Out] uint[] steps, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_save(Player player, out IntPtr text);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_player_load(Player player, byte[] save);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_lint(byte[] level, uint budget, out byte isSafe, out IntPtr report);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_replay(Run run, out IntPtr replay);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_replay_verify(byte[] replay, Cave cave, out IntPtr run);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_replay_cave(byte[] replay, out IntPtr cave);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_replay_inputs(byte[] replay, [Out] byte[] inputs, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_ghost(Run run, out IntPtr text);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_ghost_parse(byte[] text, out IntPtr ghost);
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_ghost_free(IntPtr ghost);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_ghost_y(Ghost ghost, double x, out double y);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_new(Cave cave, out IntPtr run);
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_run_free(IntPtr run);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_step(Run run, [MarshalAs(UnmanagedType.I1)] bool held);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_state(Run run, out RunState state);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_events(Run run, [Out] CaveObject[] objects, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_walls(Run run, double from, double step, [Out] Walls[] walls, UIntPtr length);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_run_objects(Run run, double from, double to, [Out] CaveObject[] objects, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr tapiti_last_error();
        [DllImport(Library, CallingConvention = C)] internal static extern void tapiti_text_free(IntPtr text);
        [DllImport(Library, CallingConvention = C)] internal static extern Status tapiti_parse_seed(byte[] text, out ulong seed);
    }
}
