import type { Language } from "../language.ts";
import { includedFiles } from "../native/c-compiler.ts";
import { cOutliner } from "../native/outline.ts";
import { build } from "./build.ts";
import { gdb } from "./gdb.ts";
import { launch } from "./launch.ts";
import { stub } from "./stub.ts";
import { toolchain } from "./toolchain.ts";

export const cpp: Language = {
  id: "cpp",
  title: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  timeFactor: 1,
  toolchain,
  selfTest: {
    name: "sum.cpp",
    text: '#include <iostream>\n\nint main() {\n  int a, b;\n  std::cin >> a >> b;\n  std::cout << a + b << "\\n";\n}\n',
  },
  outliner: cOutliner,
  functions: { dynamic: false, stub },
  helperCandidates: includedFiles,
  build,
  sanitizes: true,
  launch,
  debugger: gdb,
};
