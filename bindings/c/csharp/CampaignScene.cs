// What joins the floors of a campaign. The manual's page on campaigns explains each member.

namespace Tapiti
{
    public enum ExitKind { Down, Up, Back, Lift }
    public enum LinkKind { Stairs, Lift, Branch, Back }

    public sealed partial class Campaign
    {
        /// <summary>The scene of each floor, with its exits. Each call reads them anew.</summary>
        public CampaignScene ReadScene() => new CampaignScene(Data.Parse(Scene()));
    }

    public sealed class CampaignScene
    {
        public readonly ulong Seed;
        public readonly FloorScene[] Floors;
        public readonly CampaignLink[] Links;
        /// <summary>Where each campaign key lies.</summary>
        public readonly Spot[] Keys;

        internal CampaignScene(Data it)
        {
            Seed = it["seed"].Seed;
            Floors = it["floors"].Each(floor => new FloorScene(floor));
            Links = it["links"].Each(link => new CampaignLink(link));
            Keys = it["keys"].Each(key => new Spot(key));
        }
    }

    /// <summary>A way to the tile <see cref="To"/> of another floor. One that leads both ways is listed on both.</summary>
    public sealed class SceneExit
    {
        public readonly ExitKind Kind;
        public readonly Position Tile, To;
        public readonly string Floor;
        public readonly Need Requires;

        internal SceneExit(Data it)
        {
            Kind = it["kind"].Word<ExitKind>();
            Tile = it["tile"].Tile;
            To = it["to"].Tile;
            Floor = it["floor"].Text;
            Requires = new Need(it["requires"]);
        }
    }

    /// <summary>Stairs or a lift, between two rooms.</summary>
    public sealed class CampaignLink
    {
        public readonly LinkKind Kind;
        public readonly Spot From, To;
        public readonly bool OneWay;
        /// <summary>The items without which it cannot be taken, by number. A floor's exits have the whole condition.</summary>
        public readonly Data Requires;

        internal CampaignLink(Data it)
        {
            Kind = it["kind"].Word<LinkKind>();
            From = new Spot(it["from"]);
            To = new Spot(it["to"]);
            OneWay = (bool)it["one_way"];
            Requires = it["requires"];
        }
    }

    /// <summary>A position in the campaign's floors, and one in that floor's rooms.</summary>
    public struct Spot
    {
        public readonly int Floor, Room;

        internal Spot(Data it)
        {
            Floor = (int)it["floor"];
            Room = (int)it["room"];
        }
    }
}
