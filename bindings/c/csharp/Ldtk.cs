// Floors in the art of an LDtk project. The manual's page on LDtk explains each member.

using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Tapiti
{
    public sealed partial class Floor
    {
        public LdtkPainting Paint(LdtkRequest request) => new LdtkPainting(Data.Parse(Ldtk(request.ToJson())));
    }

    public sealed partial class Campaign
    {
        public LdtkPainting Paint(LdtkRequest request) => new LdtkPainting(Data.Parse(Ldtk(request.ToJson())));
    }

    public sealed class LdtkRequest
    {
        /// <summary>The text of the project's file.</summary>
        public string Project;
        /// <summary>The text of each level that lies apart, by its path.</summary>
        public readonly Dictionary<string, string> Files = new Dictionary<string, string>();
        /// <summary>Which of the project's names stand for ours, as JSON.</summary>
        public string Table = "{}";
        /// <summary>That of the new file, for the folder of its levels.</summary>
        public string Name;

        internal string ToJson()
        {
            string files = string.Join(",", Files.Select(file => $"{Quoted(file.Key)}:{Quoted(file.Value)}"));
            return $"{{\"project\":{Quoted(Project)},\"files\":{{{files}}},\"name\":{Quoted(Name)},\"table\":{Table ?? "{}"}" + "}";
        }

        static string Quoted(string text) =>
            text == null ? "null" : '"' + Regex.Replace(text, @"[""\\\x00-\x1f]", sign => $"\\u{(int)sign.Value[0]:x4}") + '"';
    }

    public sealed class LdtkPainting
    {
        /// <summary>The text of the project with the new levels.</summary>
        public readonly string Project;
        /// <summary>The text of each level that lies apart, by its path.</summary>
        public readonly Dictionary<string, string> Files;
        public readonly string[] Notes;
        /// <summary>How many pixels a tile of the scene is wide.</summary>
        public readonly int CellSize;
        /// <summary>One for each floor.</summary>
        public readonly LdtkDrawing[] Levels;

        internal LdtkPainting(Data it)
        {
            Project = it["project"].Text;
            Files = it["files"].Members.ToDictionary(file => file.Key, file => file.Value.Text);
            Notes = it["notes"].Texts;
            CellSize = (int)it["cell_size"];
            Levels = it["levels"].Each(level => new LdtkDrawing(level));
        }
    }

    /// <summary>A level to draw: fill it with its background, and then draw its sprites in order.</summary>
    public sealed class LdtkDrawing
    {
        public readonly string Name, Background;
        /// <summary>In pixels.</summary>
        public readonly Position Size;
        public readonly LdtkSprite[] Sprites;

        internal LdtkDrawing(Data it)
        {
            Name = it["name"].Text;
            Background = it["background"].Text;
            Size = it["size"].Tile;
            Sprites = it["sprites"].Each(sprite => new LdtkSprite(sprite));
        }
    }

    /// <summary>A part of a picture to draw, or else a rectangle of a colour such as <c>#b86f50</c>.</summary>
    public sealed class LdtkSprite
    {
        public readonly string Picture, Color;
        public readonly PixelRect Source, Target;
        public readonly bool FlipX, FlipY;
        public readonly float Alpha;

        internal LdtkSprite(Data it)
        {
            Picture = (string)it["picture"];
            Color = (string)it["color"];
            Source = new PixelRect(it["source"]);
            Target = new PixelRect(it["target"]);
            FlipX = (bool)it["flip_x"];
            FlipY = (bool)it["flip_y"];
            Alpha = (float)it["alpha"];
        }
    }

    /// <summary>From the top left, with y down.</summary>
    public struct PixelRect
    {
        public readonly int X, Y, Width, Height;

        internal PixelRect(Data it) { X = (int)it[0]; Y = (int)it[1]; Width = (int)it[2]; Height = (int)it[3]; }
    }
}
