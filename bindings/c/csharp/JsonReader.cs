// Reads JSON. Unity's own reader takes no list of lists, and the others need a package or reflection.

using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Tapiti
{
    sealed class JsonReader
    {
        // A need nests up to 128 deep, with a table and a list each time.
        const int MostDepth = 300;
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        readonly string text;
        int at;

        JsonReader(string text) { this.text = text; }

        internal static Data Read(string text)
        {
            if (text == null) throw new TapitiException(Status.Argument, "the JSON is null");
            var reader = new JsonReader(text);
            reader.Takes("\uFEFF");
            var value = reader.ReadData(null, 0);
            reader.SkipSpace();
            return reader.at == text.Length ? value : throw reader.Lacks("its end");
        }

        Data ReadData(string name, int depth)
        {
            if (depth > MostDepth) throw new TapitiException(Status.Decode, $"the JSON nests more than {MostDepth} deep");
            if (Takes("[")) return new Data(ReadList(name, depth + 1), name);
            if (Takes("{")) return new Data(ReadTable(depth + 1), name);
            if (Takes("\"")) return new Data(ReadText(), name);
            if (Takes("true")) return new Data(true, name);
            if (Takes("false")) return new Data(false, name);
            return new Data(Takes("null") ? null : ReadNumber(), name);
        }

        List<Data> ReadList(string name, int depth)
        {
            var items = new List<Data>();
            if (Takes("]")) return items;
            do items.Add(ReadData(name, depth)); while (Takes(","));
            Expect("]");
            return items;
        }

        Dictionary<string, Data> ReadTable(int depth)
        {
            var members = new Dictionary<string, Data>();
            if (Takes("}")) return members;
            do
            {
                Expect("\"");
                string name = ReadText();
                Expect(":");
                members[name] = ReadData(name, depth);
            } while (Takes(","));
            Expect("}");
            return members;
        }

        string ReadText()
        {
            var read = new StringBuilder();
            for (char sign = Next(); sign != '"'; sign = Next()) read.Append(sign == '\\' ? ReadEscape() : sign);
            return read.ToString();
        }

        char ReadEscape()
        {
            char sign = Next();
            int known = "\"\\/bfnrt".IndexOf(sign);
            if (known >= 0) return "\"\\/\b\f\n\r\t"[known];
            if (sign != 'u') throw Lacks("an escape");
            string digits = new string(new[] { Next(), Next(), Next(), Next() });
            return ushort.TryParse(digits, NumberStyles.AllowHexSpecifier, Invariant, out var unit) ? (char)unit : throw Lacks("four hex digits");
        }

        object ReadNumber()
        {
            int start = at;
            while (at < text.Length && "0123456789+-.eE".IndexOf(text[at]) >= 0) at++;
            string digits = text.Substring(start, at - start);
            if (long.TryParse(digits, NumberStyles.AllowLeadingSign, Invariant, out var whole)) return whole;
            return double.TryParse(digits, NumberStyles.Float, Invariant, out var real) ? real : throw Lacks("a value");
        }

        char Next() => at < text.Length ? text[at++] : throw Lacks("the rest of a text");

        void SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
        }

        bool Takes(string word)
        {
            SkipSpace();
            bool isNext = string.CompareOrdinal(text, at, word, 0, word.Length) == 0;
            if (isNext) at += word.Length;
            return isNext;
        }

        void Expect(string sign)
        {
            if (!Takes(sign)) throw Lacks($"`{sign}`");
        }

        TapitiException Lacks(string expected) => new TapitiException(Status.Decode, $"the JSON should have {expected} after {at} characters");
    }
}
