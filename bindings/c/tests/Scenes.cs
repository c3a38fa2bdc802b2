// Holds the typed classes against the library's JSON, and against the Rust that writes it.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Tapiti;
using static Wrapper;

static class Scenes
{
    // A floor with nearly all that a scene can hold, and each kind of need.
    const string Abbey = @"{'design': {
        'flow': {'blueprint': {'start': 'gate', 'goal': 'exit', 'goal_requires': 'bell', 'restart': true,
            'crosses': {'rope': 'chasm'}, 'places': ['gate', 'hall', 'well', 'loft', 'den', 'vault', 'nook', {'name': 'exit', 'tags': ['\'門\'\n']}],
            'items': [{'name': 'key', 'kind': 'small_key', 'at': 'gate'}, {'name': 'rope', 'at': 'hall'},
                {'name': 'lever', 'kind': 'toggle', 'at': 'hall'}, {'name': 'star', 'at': ['well', 'loft']},
                {'name': 'bell', 'at': {'place': 'vault', 'requires': 'rope'}, 'given': false}, {'name': 'map', 'at': 'den', 'given': true}],
            'doors': [{'from': 'gate', 'to': 'hall', 'spends': 'key', 'tags': ['iron'], 'length': 2.5},
                {'from': 'hall', 'to': 'well', 'requires': 'rope', 'link': 'corridor'},
                {'from': 'well', 'to': 'loft', 'secret': true, 'link': 'corridor'},
                {'from': 'loft', 'to': 'gate', 'shortcut': true, 'link': 'portal'},
                {'from': 'hall', 'to': 'den', 'requires': 'lever', 'back_requires': {'any': ['lever', 'star']}},
                {'from': 'hall', 'to': 'vault', 'requires': [{'off': 'lever'}, {'count': 2, 'of': 'star'}]},
                {'from': 'vault', 'to': 'nook', 'one_way': true}, {'from': 'nook', 'to': 'gate', 'link': 'portal', 'one_way': true},
                {'from': 'gate', 'to': 'exit', 'requires': {'count': 2, 'of': ['rope', 'bell', 'map']}}]}},
        'rooms': {'terrain': {'fog': {'walkable': true, 'blocks_sight': true}}, 'rooms': [{'name': 'cell', 'pockets': true,
            'legend': {'T': 'torch', '~': {'terrain': 'fog'}},
            'map': '####+####\n#......T#\n#.......#\n+.......+\n#.......#\n#oo.....#\n#.o....~#\n####+####'}]}},
        'stock': {'things': {'ogre': {'size': 2, 'blocks': true, 'hostile': true, 'note': 'It snores.', 'data': {'hp': 30, 'drops': ['club', 0.5]}}},
            'rules': [{'name': 'guards', 'draw': 'ogre', 'count': 2, 'per': 'floor'}]}}";
    const string Screens = "{'floors': 2, 'each': {'design': {'flow': {'mission': {'preset': 'quest'}}, 'look': 'screens'}}}";
    const string Lifts = "{'floors': [{'preset': {'size': 'small'}}, {'preset': {'size': 'small'}}], 'keys': [{'floor': 0, 'opens': 0}], 'lifts': [{'from': 1, 'to': 0, 'one_way': true}]}";

    // Each type of ours, with the crate and the names of those in Rust that it stands for.
    static readonly Dictionary<Type, string> Sources = new Dictionary<Type, string>
    {
        [typeof(FloorScene)] = "tapiti-floor Scene SceneCampaign",
        [typeof(SceneTerrain)] = "tapiti-floor SceneTerrain",
        [typeof(SceneRoom)] = "tapiti-floor SceneRoom",
        [typeof(TemplateCopy)] = "tapiti-floor TemplateCopy",
        [typeof(SceneDoorway)] = "tapiti-floor SceneDoorway",
        [typeof(SceneDoor)] = "tapiti-floor SceneDoor",
        [typeof(SceneItem)] = "tapiti-floor SceneItem",
        [typeof(SceneMarker)] = "tapiti-floor SceneMarker",
        [typeof(SceneExit)] = "tapiti-floor SceneExit",
        [typeof(ExitKind)] = "tapiti-floor ExitKind",
        [typeof(Thing)] = "tapiti-floor Thing",
        [typeof(Role)] = "tapiti-core Role",
        [typeof(Facing)] = "tapiti-geom Direction",
        [typeof(ItemKind)] = "tapiti-progression ItemKind",
        [typeof(LevelFile)] = "tapiti-progression LevelFile",
        [typeof(DoorEntry)] = "tapiti-progression DoorEntry Gate",
        [typeof(ItemEntry)] = "tapiti-progression ItemEntry",
        [typeof(Pickup)] = "tapiti-progression Pickup",
        [typeof(CampaignScene)] = "bindings/json CampaignScene",
        [typeof(LinkKind)] = "tapiti-gen LinkKind",
        [typeof(PlayerReport)] = "bindings/json Outcome PlayerView",
        [typeof(LyingItem)] = "bindings/json Lying",
        [typeof(EventKind)] = "tapiti-play Event",
        [typeof(PlayerEvent)] = "tapiti-play Event",
        [typeof(Hindrance)] = "tapiti-play Hindrance",
        [typeof(HindranceKind)] = "tapiti-play HindranceKind",
        [typeof(LdtkRequest)] = "bindings/json LdtkRequest",
        [typeof(LdtkPainting)] = "bindings/json LdtkAnswer",
        [typeof(LdtkDrawing)] = "bindings/json Drawing",
        [typeof(LdtkSprite)] = "tapiti-ldtk Sprite",
    };

    // The format is checked as it is read. A file has the members of the others beside their owner's.
    static readonly string[] NoFields = { "format", "campaign", "door", "gate" };

    static string Quoted(string json) => json.Replace('\'', '"');

    static FieldInfo Field(Type type, string member) =>
        type.GetField(member.Replace("_", ""), BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.IgnoreCase)
        ?? throw new Exception($"{type.Name} lacks `{member}`");

    // Samples cannot show a member that they leave out, so this reads the declarations.
    static void CheckAgainstRust()
    {
        foreach (var pair in Sources)
        {
            var words = pair.Value.Split(' ');
            string folder = Directory.Exists(words[0]) ? words[0] : $"tapiti-gen/crates/{words[0]}";
            string rust = string.Concat(Directory.GetFiles($"{folder}/src", "*.rs", SearchOption.AllDirectories).Select(File.ReadAllText));
            foreach (string name in words.Skip(1))
            {
                string body = Regex.Match(rust, $@"(?ms)^( *)(?:(?:pub )?(?:struct|enum)|""[a-z ]+"") {name}(?:<.*?>)? {{$(.*?)^\1}}").Groups[2].Value;
                var members = Regex.Matches(body, pair.Key.IsEnum ? @"(?m)^ +([A-Z]\w*)" : @"(?m)^ +(?:pub )?(\w+): ");
                if (members.Count == 0) throw new Exception($"{folder} has no {name}");
                foreach (string member in members.Cast<Match>().Select(it => it.Groups[1].Value).Except(NoFields)) Field(pair.Key, member);
            }
        }
    }

    // Each member of the JSON is in the field of its name.
    static void CheckSame(object typed, Data json)
    {
        if (typed is Position tile) typed = new[] { tile.X, tile.Y };
        if (typed is TileRun run) typed = new[] { run.X, run.Y, run.Length };
        if (typed is PixelRect rect) typed = new[] { rect.X, rect.Y, rect.Width, rect.Height };
        if (typed is Pickup pickup && json.Value is string) typed = pickup.Place;
        if (typed is Data data) Assert(data.ToString() == json.ToString());
        else if (typed is Need need) Assert(need.IsAlways == (json.Value is List<Data> && json.Items.Count == 0));
        else if (typed is Array array)
        {
            var items = json.Value is List<Data> ? json.Items : new[] { json };
            Assert(array.Length == items.Count);
            for (int index = 0; index < items.Count; index++) CheckSame(array.GetValue(index), items[index]);
        }
        else if (json.Value is Dictionary<string, Data>)
        {
            foreach (var it in json.Members.Where(it => it.Key != "format")) CheckSame(Field(typed.GetType(), it.Key).GetValue(typed), it.Value);
        }
        else if (typed is Enum) Assert(typed.Equals(Field(typed.GetType(), (string)json).GetValue(null)));
        else Assert(FormattableString.Invariant($"{typed}") == json.ToString());
    }

    static void CheckWalk(Player player)
    {
        Assert(!player.Step(-1, 0) && player.ReadReport().Hindrance.Kind == HindranceKind.Blocked);
        CheckSame(player.ReadReport(), Data.Parse(player.Report()));
        var moves = new Move[9000];
        foreach (var move in moves.Take(player.FillWalkthrough(moves)))
        {
            if (player.Play(move) && player.Message != "") CheckSame(player.ReadReport(), Data.Parse(player.Report()));
        }
        Assert(player.ReadReport().Events.Last().Kind == EventKind.Finished);
    }

    // For each set of items, whether the need holds.
    static string Admits(Need need, params string[] sets) =>
        string.Concat(sets.Select(set => need.Holds(item => set.Split(' ').Count(it => it == item)) ? 'y' : 'n'));

    static void CheckNeeds(FloorScene scene)
    {
        Func<string, DoorEntry> to = place => scene.Level.Doors.Single(door => door.To == place);
        Assert(to("hall").Requires.IsAlways && to("hall").BackRequires == null && Admits(to("hall").Requires, "") == "y");
        Assert(Admits(to("well").Requires, "", "rope") == "ny");
        Assert(Admits(to("den").BackRequires, "rope", "lever", "star") == "nyy");
        Assert(Admits(to("vault").Requires, "star", "star star", "star star lever") == "nyn");
        Assert(Admits(to("exit").Requires, "rope rope", "rope map", "bell map rope") == "nyy");
    }

    static void CheckData(Data ogre, string scene)
    {
        Assert((int)ogre["hp"] == 30 && (float)ogre["hp"] == 30 && (string)ogre["drops"][0] == "club" && (double)ogre["drops"][1] == 0.5);
        Assert((int?)ogre["speed"]["swimming"] == null && ogre["drops"][2].IsNull && !(bool)ogre["flies"]);
        var read = Data.Parse("\uFEFF [ -9223372036854775808,\r\n1e-3, " + Quoted(@"'\ud83d\uDE00\t\\\/', {}, null ]") + "\n");
        Assert((long)read[0] == long.MinValue && (double)read[1] == 0.001 && (string)read[2] == "\U0001F600\t\\/" && read.Items.Count == 5);

        foreach (Func<object> wrong in new Func<object>[] { () => (string)ogre["hp"], () => (int)ogre["speed"], () => (int)read[0], () => ogre[0] })
        {
            Assert(Refusal(() => wrong()) == Status.Decode);
        }
        var damaged = new[] { "", "{}", "[1,]", scene + scene, new string('[', 1 << 20), scene.Replace(Quoted("'format':1"), Quoted("'format':2")) };
        foreach (string json in damaged.Concat(Enumerable.Range(0, 200).Select(cut => scene.Substring(0, scene.Length * cut / 200))))
        {
            Assert(Refusal(() => FloorScene.Parse(json)) == Status.Decode);
        }
    }

    static void CheckLdtk(Campaign campaign)
    {
        var request = new LdtkRequest { Project = File.ReadAllText("examples/designs/crypt.ldtk") };
        var floor = campaign.Floor(0);
        var painting = floor.Paint(request);
        string escaped = request.Project.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", " ").Replace("\t", " ");
        CheckSame(painting.Levels, Data.Parse(floor.Ldtk($"{{\"project\": \"{escaped}\"}}"))["levels"]);
        Assert(painting.Levels[0].Sprites.Count(it => it.Picture == "crypt.png") > 100 && painting.Project.Contains(painting.Levels[0].Name));
        Assert(campaign.Paint(request).Levels.Length == 2);
        request.Table = Quoted("{'nmes': {}}");
        Assert(Refusal(() => floor.Paint(request)) == Status.Request);
        Assert(Refusal(() => floor.Paint(new LdtkRequest { Project = "{}" })) == Status.Request);
    }

    static void CheckPins()
    {
        const string Design = "{'design': {'flow': {'mission': {'preset': 'quest'}}, 'look': 'keep', 'entrance': 'south'EDITS}}";
        var first = new Floor(Quoted(Design.Replace("EDITS", "")), 7).ReadScene();
        var kept = first.Rooms[2];
        var floor = new Floor(Quoted(Design.Replace("EDITS", $", 'edits': [{{'keep': ['{kept.Name}'], 'seed': 1}}]")), 7);
        var second = floor.ReadScene();
        CheckSame(second, Data.Parse(floor.Scene()));
        Assert(second.Entrance.Value.Y > second.Start.Y && !second.Tiles.SequenceEqual(first.Tiles));
        Assert(second.Rooms.Single(it => it.Name == kept.Name).Runs.Select(it => it.Length).SequenceEqual(kept.Runs.Select(it => it.Length)));
    }

    internal static void Check()
    {
        CheckAgainstRust();
        var floor = new Floor(Quoted(Abbey), ulong.MaxValue);
        var scene = floor.ReadScene();
        CheckSame(scene, Data.Parse(floor.Scene()));
        CheckSame(floor.ReadNotes(), Data.Parse(floor.Notes()));
        Assert(scene.Seed == ulong.MaxValue && scene.Start == floor.Start && scene.Floor == null && scene.Exits.Length == 0);
        Assert(scene.Rooms.Single(room => room.Name == "exit").Tags.Contains("\"門\"\n"));
        CheckNeeds(scene);
        CheckData(scene.Things[0].Data, floor.Scene());
        CheckWalk(new Player(floor));
        foreach (string request in new[] { Screens, Lifts })
        {
            var campaign = new Campaign(Quoted(request), 7);
            CheckSame(campaign.ReadScene(), Data.Parse(campaign.Scene()));
            CheckWalk(new Player(campaign));
            CheckLdtk(campaign);
        }
        CheckPins();
    }
}
