// Makes floors, walks a campaign, flies caves and verifies the replays that are its arguments.
// tour.c prints the same, but for the lines with a dash, which come from scenes and reports.

using System;
using System.Linq;
using Tapiti;

static class Tour
{
    static void PrintFloor(string name, string request, ulong seed)
    {
        using (var floor = new Floor(request, seed))
        {
            Console.WriteLine($"floor {name} {seed} {floor.Fingerprint:x16}");
            int x = floor.Start.X, y = floor.Start.Y;
            while (floor.TileAt(x, y) == TileKind.Floor) x++;
            Console.Write($"  {floor.Width} by {floor.Height} tiles, stairs at {floor.Stairs}; ");
            Console.WriteLine($"east of the start is '{(char)floor.TileAt(x, y)}', piece {floor.WallPieceAt(x, y)}");
        }
    }

    static void PrintScene(FloorScene scene)
    {
        int locks = scene.Doors.Count(door => !door.Requires.IsAlways || door.Spends.Length > 0);
        int health = scene.Things.Where(thing => thing.Hostile).Sum(thing => (int)thing.Data["hp"]);
        Console.WriteLine($"  - {scene.Floor} has {scene.Rooms.Length} rooms, {locks} locks and monsters of {health} hp");
    }

    static void Walk(string request, ulong seed)
    {
        using (var campaign = new Campaign(request, seed))
        using (var player = new Player(campaign))
        {
            foreach (var scene in campaign.ReadScene().Floors) PrintScene(scene);
            var moves = new Move[4096];
            int count = player.FillWalkthrough(moves);
            foreach (var move in moves.Take(count))
            {
                player.Play(move);
                if (move.Kind == MoveKind.Act) Console.WriteLine($"  {player.Message}");
                foreach (var it in player.ReadReport().Events)
                {
                    if (it.Kind == EventKind.Took) Console.WriteLine($"  - {it.Item} lay at {player.State.Tile}");
                }
            }
            Console.WriteLine($"  the campaign is {(player.State.HasFinished ? "won" : "not won")} after {count} moves");
        }
    }

    // Prints the result, and what the last frame would show.
    static void PrintRun(Run run)
    {
        var state = run.State;
        var view = View.At(state.Position.X);
        var walls = new Walls[2];
        var objects = new CaveObject[64];
        run.FillWalls(view.Left, view.Right - view.Left, walls);
        int count = run.FillObjects(view.ObjectsFrom, view.ObjectsTo, objects);
        Console.WriteLine($" score={state.Score} ticks={state.Ticks} coins={state.Coins}");
        Console.Write($"  ending {(int)state.Ending}, floor at {(int)walls[1].Bottom} on the right, objects");
        foreach (var it in objects.Take(count)) Console.Write($" {(int)it.Kind}@{(int)(it.Radius + it.Tip.Y)}");
        Console.WriteLine();
    }

    static void Fly(string request)
    {
        using (var cave = new Cave(request))
        using (var run = new Run(cave))
        {
            ulong first = cave.Fingerprint(0, 120000), last = cave.Fingerprint(Cave.End - 20000, Cave.End);
            Console.Write($"cave {cave.Name} {first:x16} {last:x16}");
            for (var ship = run.State; ship.Ending == Ending.None; ship = run.State)
            {
                // It steers above the lane, and so meets something.
                double lane = cave.Lane(ship.Position.X + ship.Velocity.X * 0.12);
                run.Step(ship.Position.Y + ship.Velocity.Y * 0.12 > lane - 25);
            }
            PrintRun(run);
        }
    }

    static void Verify(string replay)
    {
        using (var cave = Cave.OfReplay(replay))
        using (var run = Run.Verify(replay, cave))
        {
            Console.Write($"replay {cave.Name}");
            PrintRun(run);
        }
    }

    static void Main(string[] replays)
    {
        PrintFloor("small-plain", @"{""grid"": {""preset"": {""size"": ""small""}}}", ulong.MaxValue);
        PrintFloor("roguelike-80x50", @"{""grid"": {""preset"": {""roguelike"": [80, 50]}}}", 7);
        PrintFloor("medium-rich-loop", @"{""grid"": {""preset"": {""style"": ""rich"", ""profiles"": [""loop""]}}}", 7);
        Walk(@"{""each"": {""design"": {""flow"": {""mission"": {""rooms"": 9, ""preset"": ""cycles""}}}},
               ""parts"": [{""name"": ""hall""}, {""name"": ""pit"", ""from"": ""hall""}],
               ""items"": [{""name"": ""rope"", ""found"": ""pit"", ""bars"": ""hall""}],
               ""stock"": {""things"": {""rat"": {""hostile"": true, ""data"": {""hp"": 3}}},
                         ""rules"": [{""name"": ""vermin"", ""draw"": ""rat"", ""count"": 4, ""per"": ""floor""}]}}", 7);
        Fly(@"{""edition"": 1, ""day"": ""2026-01-01""}");
        Fly(@"{""edition"": 2, ""day"": ""2026-01-01""}");
        Fly(@"{""edition"": 2, ""seed"": 7, ""game"": {""name"": ""洞窟"", ""gap"": 1.037, ""density"":
              {""stalactite"": 1.5, ""mine"": 2, ""cannon"": 0, ""coin"": 0.613}}}");
        foreach (var replay in replays) Verify(replay);

        try { new Floor(@"{""grid"": {""attempts"": 0}}", 7).Dispose(); }
        catch (TapitiException error) { Console.WriteLine($"  status {(int)error.Status}: {error.Message}"); }
    }
}
