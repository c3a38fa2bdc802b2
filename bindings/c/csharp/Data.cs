// A value of any shape, from which the typed classes take their members.

using System;
using System.Collections.Generic;
using System.Linq;

namespace Tapiti
{
    /// <summary>
    /// A value of the game's own, such as a thing's data: <c>(int)thing.Data["hp"]</c>. What is absent
    /// is null, so <c>(int?)thing.Data["hp"] ?? 1</c> gives a default. A cast to the wrong type throws.
    /// </summary>
    public struct Data
    {
        static readonly Dictionary<string, Data> NoMembers = new Dictionary<string, Data>();

        /// <summary>Null, a bool, a long, a double, a string, or else the Items or the Members.</summary>
        public readonly object Value;
        // For errors: the member that it is, or that holds it.
        readonly string name;

        internal Data(object value, string name) { Value = value; this.name = name; }

        public static Data Parse(string json) => JsonReader.Read(json);

        public bool IsNull => Value == null;
        public IReadOnlyList<Data> Items => IsNull ? Array.Empty<Data>() : As<IReadOnlyList<Data>>("a list");
        public IReadOnlyDictionary<string, Data> Members => IsNull ? NoMembers : As<IReadOnlyDictionary<string, Data>>("a table");
        public Data this[int index] => index >= 0 && index < Items.Count ? Items[index] : new Data(null, name);
        public Data this[string member] => Members.TryGetValue(member, out var found) ? found : new Data(null, member);

        public static explicit operator bool(Data it) => !it.IsNull && it.As<bool>("true or false");
        public static explicit operator string(Data it) => it.IsNull ? null : it.As<string>("a text");
        public static explicit operator long(Data it) => it.As<long>("a whole number");
        public static explicit operator int(Data it) => (int)(long)it == (long)it ? (int)(long)it : throw it.IsNot("a number of 32 bits");
        public static explicit operator double(Data it) => it.Value is long whole ? whole : it.As<double>("a number");
        public static explicit operator float(Data it) => (float)(double)it;
        public static explicit operator bool?(Data it) => it.IsNull ? (bool?)null : (bool)it;
        public static explicit operator long?(Data it) => it.IsNull ? (long?)null : (long)it;
        public static explicit operator int?(Data it) => it.IsNull ? (int?)null : (int)it;
        public static explicit operator double?(Data it) => it.IsNull ? (double?)null : (double)it;
        public static explicit operator float?(Data it) => it.IsNull ? (float?)null : (float)it;

        /// <summary>For a log. It is not JSON.</summary>
        public override string ToString() =>
            IsTable ? $"{{{string.Join(", ", Members.Select(it => $"{it.Key}: {it.Value}"))}}}"
            : Value is List<Data> ? $"[{string.Join(", ", Items)}]"
            : FormattableString.Invariant($"{Value}");

        internal bool IsTable => Value is Dictionary<string, Data>;
        internal string Text => As<string>("a text");
        internal string[] Texts => Each(it => it.Text);
        internal ulong Seed => ulong.TryParse(Text, out var seed) ? seed : throw IsNot("a seed");
        internal Position Tile => new Position((int)this[0], (int)this[1]);
        internal Position[] Tiles => Each(it => it.Tile);

        // A file may leave out an empty list, and the brackets around a list of one.
        internal T[] Each<T>(Func<Data, T> read)
        {
            if (!IsNull && !(Value is List<Data>)) return new[] { read(this) };
            var items = Items;
            var all = new T[items.Count];
            for (int index = 0; index < all.Length; index++) all[index] = read(items[index]);
            return all;
        }

        internal T Word<T>() where T : struct =>
            Enum.TryParse(Text.Replace("_", ""), true, out T word) ? word : throw IsNot($"a {typeof(T).Name} of this release");

        internal TapitiException IsNot(string expected) =>
            new TapitiException(Status.Decode, $"{(name == null ? "the value" : $"`{name}`")} {(IsNull ? "is missing, and " : "")}should be {expected}");

        T As<T>(string expected) => Value is T ? (T)Value : throw IsNot(expected);
    }
}
