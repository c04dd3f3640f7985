// Precompiled once, and put before a solution that leaves its includes to the judge.
#include <bits/stdc++.h>

#include "adapt.hpp"
