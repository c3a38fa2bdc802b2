// Finds the native library in the program's folder. .NET looks beside the assembly, but Godot's editor
// loads that from memory.

#if NET
using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Tapiti
{
    static partial class Native
    {
        static Native() => NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, Resolve);

        // Zero leaves the search to .NET.
        static IntPtr Resolve(string name, Assembly assembly, DllImportSearchPath? search)
        {
            string file = OperatingSystem.IsWindows() ? "tapiti.dll" : OperatingSystem.IsMacOS() ? "libtapiti.dylib" : "libtapiti.so";
            string path = Path.Combine(AppContext.BaseDirectory, file);
            return name == Library && File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        }
    }
}
#endif
