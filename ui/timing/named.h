#pragma once

#include "ui/theme/controls.h"
