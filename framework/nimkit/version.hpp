// The release, for programs that use what a later one added. The build reads it from here.
#pragma once

#define NIMKIT_VERSION_MAJOR 1
#define NIMKIT_VERSION_MINOR 1
#define NIMKIT_VERSION_PATCH 0
