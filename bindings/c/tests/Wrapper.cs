// Calls what Tour.cs leaves out of the C# wrapper. Run it from the root of the checkout.

using System;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using Tapiti;

static class Wrapper
{
    internal static void Assert(bool holds, [CallerFilePath] string file = "", [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"{file}:{line} does not hold");
    }

    internal static Status Refusal(Action call)
    {
        try { call(); } catch (TapitiException error) { return error.Status; }
        return Status.Ok;
    }

    static void Main()
    {
#if NET
        // As Godot's editor loads it. This comes first, since a library that is loaded is found again.
        var bytes = System.IO.File.OpenRead(typeof(Seed).Assembly.Location);
        var fromMemory = new System.Runtime.Loader.AssemblyLoadContext("editor").LoadFromStream(bytes);
        Assert(fromMemory.GetType("Tapiti.Seed").GetMethod("Parse").Invoke(null, new[] { "7" }).Equals(7UL));
#endif
        // A player's language must not change how numbers and words are read.
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
        Scenes.Check();

        Assert(Seed.Parse("foobar") == 0x85944171F73967E8);
        Assert(Refusal(() => Seed.Parse(null)) == Status.Argument);
        Assert(Refusal(() => Seed.Parse("7\08")) == Status.Argument);

        var campaign = new Campaign(@"{""floors"": 2, ""each"": {""design"": {""flow"": {""mission"": {}}}}}", 7);
        var floor = campaign.Floor(1);
        Assert(campaign.FloorCount == 2 && campaign.Fingerprint != 0 && campaign.Scene().Contains(floor.Scene().TrimEnd('}')));
        Assert(Refusal(() => campaign.Floor(2)) == Status.Argument);
        var player = new Player(campaign);
        var moves = new Move[9000];
        Assert(!player.Step(-1, 0) && player.Message != "" && player.FillPath(player.State.Tile, new Position[0]) == 0);
        foreach (var move in moves.Take(player.FillWalkthrough(moves))) Assert(player.Play(move));
        var resumed = new Player(campaign);
        resumed.Load(player.Save());
        Assert(resumed.State.HasFinished && resumed.State.Floor == 1 && resumed.Report().Contains("inventory"));
        Assert(resumed.FillDistances(new uint[0]) == floor.Width * floor.Height);
        Assert(Refusal(() => new Player(floor).Load(player.Save())) == Status.Decode);
        campaign.Dispose();
        Assert(floor.TileAt(floor.Stairs.X, floor.Stairs.Y) == TileKind.Floor && floor.TileAt(-1, 0) == TileKind.Rock);

        const string Apart = @"{""start"": ""門"", ""goal"": ""b"", ""places"": [""門"", ""b""], ""doors"": []}";
        Assert(!Level.IsSafe(Apart, out var report) && report.Contains("unfinishable"));
        Assert((string)Level.Lint(Apart)["unreached_places"][0] == "b");
        Assert(Level.IsSafe(Apart.Replace("[]", @"[{""from"": ""門"", ""to"": ""b""}]"), out report) && report.Contains("門"));

        var cave = new Cave(@"{""edition"": 2, ""day"": ""2026-09-15""}");
        var run = new Run(cave);
        var objects = new CaveObject[8];
        int collected = 0;
        while (run.State.Ticks < 600)
        {
            var ship = run.State;
            Assert(ship.Ending == Ending.None);
            run.Step(ship.Position.Y + ship.Velocity.Y * 0.12 > cave.Lane(ship.Position.X + ship.Velocity.X * 0.12));
            collected += objects.Take(run.FillEvents(objects)).Count(it => it.Kind != ObjectKind.Cannon);
        }
        Assert(collected > 0 && collected == run.State.Coins);

        var watched = new Run(cave);
        foreach (bool held in Run.InputsOf(run.Replay())) watched.Step(held);
        Assert(watched.State.Equals(run.State));
        Assert(Refusal(() => Run.Verify(run.Replay(), new Cave(@"{""edition"": 2, ""seed"": 1}"))) == Status.Verify);

        var ghost = new Ghost(run.Ghost());
        Assert(Math.Abs(ghost.YAt(0).Value - Cave.Height / 2) < 1 && ghost.YAt(Cave.End) == null);

        var walls = new Walls[1];
        cave.FillWalls(0, 1, walls);
        Assert(walls[0].Top < Cave.Height / 2 && walls[0].Bottom > Cave.Height / 2);
        Assert(cave.FillObjects(0, 9000, 0, objects) > objects.Length && objects[7].Position.X > objects[0].Position.X);
    }
}
