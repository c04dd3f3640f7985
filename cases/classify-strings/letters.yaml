# Each of these changes its answer if any one letter is put in the wrong class.
- { input: { s: "aabaacaadaafaagaahaajaakaalaamaanaapaaqaaraasaa" }, output: good }
- { input: { s: "aataavaawaaxaayaazaa" }, output: good }
- { input: { s: "bbbbabbbbebbbbibbbbobbbbubbbb" }, output: good }
