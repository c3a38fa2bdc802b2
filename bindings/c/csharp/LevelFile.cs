// A floor's rules of play. The manual's page on levels explains each member.

using System;
using System.Linq;

namespace Tapiti
{
    public enum ItemKind { Key, Switch, Objective, SmallKey, Toggle }

    public static partial class Level
    {
        /// <summary>The report on a hand-made level, such as <c>(string)report["text"]</c>.</summary>
        public static Data Lint(string level, uint budget = 0)
        {
            IsSafe(level, out var report, budget);
            return Data.Parse(report);
        }
    }

    /// <summary>A condition on what the player holds: on one <see cref="Item"/>, or else on several needs.</summary>
    public sealed class Need
    {
        /// <summary>How many copies of the item it takes, or how many of <see cref="Of"/> must hold.</summary>
        public readonly int Count;
        public readonly string Item;
        /// <summary>Whether the item is a toggle that must be off instead.</summary>
        public readonly bool IsOff;
        public readonly Need[] Of;

        internal Need(Data it)
        {
            Data of = it;
            int? count = null;
            if (it.IsTable)
            {
                IsOff = !it["off"].IsNull;
                bool isAny = !it["any"].IsNull;
                of = it[IsOff ? "off" : isAny ? "any" : "of"];
                count = IsOff || isAny ? 1 : (int)it["count"];
            }
            Item = of.Value as string;
            Of = Item == null ? of.Each(part => new Need(part)) : Array.Empty<Need>();
            Count = count ?? (Item == null ? Of.Length : 1);
        }

        /// <summary>Whether it asks for nothing.</summary>
        public bool IsAlways => Count == 0;

        /// <summary>Whether it holds for a player with so many of each item. A toggle counts 1 while it is on.</summary>
        public bool Holds(Func<string, int> held) =>
            Item == null ? Of.Count(part => part.Holds(held)) >= Count : (held(Item) >= Count) != IsOff;
    }

    public class DoorEntry
    {
        public readonly string From, To;
        public readonly Need Requires;
        /// <summary>What must hold instead on the way back, or null if that is the same.</summary>
        public readonly Need BackRequires;
        /// <summary>The small keys that the first crossing uses up.</summary>
        public readonly string[] Spends;
        public readonly bool OneWay, Shortcut, Secret;
        public readonly double? Length;

        internal DoorEntry(Data it)
        {
            From = it["from"].Text;
            To = it["to"].Text;
            Requires = new Need(it["requires"]);
            BackRequires = it["back_requires"].IsNull ? null : new Need(it["back_requires"]);
            Spends = it["spends"].Texts;
            OneWay = (bool)it["one_way"];
            Shortcut = (bool)it["shortcut"];
            Secret = (bool)it["secret"];
            Length = (double?)it["length"];
        }
    }

    public sealed class ItemEntry
    {
        public readonly string Name;
        public readonly ItemKind Kind;
        /// <summary>One for each copy.</summary>
        public readonly Pickup[] At;
        public readonly bool Given;

        internal ItemEntry(Data it)
        {
            Name = it["name"].Text;
            Kind = it["kind"].IsNull ? ItemKind.Key : it["kind"].Word<ItemKind>();
            At = it["at"].Each(pickup => new Pickup(pickup));
            Given = (bool)it["given"];
        }
    }

    /// <summary>Where a copy of an item lies, and what it takes to get it there.</summary>
    public sealed class Pickup
    {
        public readonly string Place;
        public readonly Need Requires;

        internal Pickup(Data it)
        {
            Place = (it.IsTable ? it["place"] : it).Text;
            Requires = new Need(it.IsTable ? it["requires"] : new Data());
        }
    }

    /// <summary>A level by names. Its places are the scene's rooms.</summary>
    public sealed class LevelFile
    {
        public readonly string Start;
        public readonly string[] Goal, Places, Junctions;
        public readonly Need GoalRequires;
        public readonly bool Restart;
        public readonly ItemEntry[] Items;
        public readonly DoorEntry[] Doors;

        internal LevelFile(Data it)
        {
            Start = it["start"].Text;
            Goal = it["goal"].Texts;
            Places = it["places"].Texts;
            Junctions = it["junctions"].Texts;
            GoalRequires = new Need(it["goal_requires"]);
            Restart = (bool)it["restart"];
            Items = it["items"].Each(item => new ItemEntry(item));
            Doors = it["doors"].Each(door => new DoorEntry(door));
        }
    }
}
