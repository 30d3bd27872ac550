#pragma once

#include "app/execution/prepared_launch.h"

// What a finding knows beyond its line, thread, matrix and cell. describe.cpp words each of these.
namespace gridlens {

/// An access to an address that is near no matrix or variable.
struct BadPointer {
    std::uint64_t address = 0;
};

struct MisalignedAccess {
    std::string array;
    std::int64_t offset = 0;  ///< In bytes.
    int bytes = 0;
    int cellBytes = 0;
    bool isFragment = false;
};

/// As the source would spell them: "few[4]", "few[0]" and "few[3]". Empty if the array is unknown.
struct LocalOverrun {
    std::string cell, first, last;
};

struct ConstantWrite {
    std::string variable;
};

/// An access outside a buffer, a variable or a shared array.
struct Overrun {
    /// `Wrapped` is an unsigned index that went below 0.
    enum class Side : std::uint8_t { BeforeStart, Wrapped, PastEnd };

    std::string array;
    sim::AccessKind kind = sim::AccessKind::Read;
    Side side = Side::PastEnd;
    std::int64_t index = 0;      ///< Of the first cell outside.
    std::int64_t cells = 0;      ///< That the array has.
    std::string lastSharedCell;  ///< "tile[15][15]". Empty outside shared memory.
};

/// The thread waits at one barrier while another thread of its block waits at a different one.
struct DifferentBarriers {
    ThreadNumber other = ThreadNumber::None;
    int otherLine = 0;
};

struct ExitBeforeBarrier {
    std::int64_t threads = 0;  ///< How many of the block exit.
};

/// A read of a cell that nothing has written.
struct UnwrittenRead {
    std::string cell;
    bool isShared = false;
};

/// Two threads use one cell, at least one writes it, and nothing orders them.
struct Race {
    /// If both accesses write.
    enum class Writes : std::uint8_t { SameValue, LostUpdate, TwoLines, Shared, Global };
    /// If `other` reads.
    enum class Read : std::uint8_t { OtherBlock, SameWarp, SameLine, AfterWrite, BeforeWrite };
    /// If a lock or a flag is between them: the fence that it lacks.
    enum class Fence : std::uint8_t { BeforeRelease, DeviceWide, AfterAcquire };
    struct Access {
        ThreadNumber thread = ThreadNumber::None;
        int line = 0;
    };

    std::variant<Writes, Read, Fence> pattern;
    std::string cell;
    Access write, other;
    bool isVolatile = false;
    /// A plain access meets an atomic of another block, which is `write`.
    bool meetsAtomic = false;
    int lastLine = 0;  ///< For Read::SameWarp, which stands for all the steps up to this line.

    bool is(Writes writes) const { return pattern == decltype(pattern)(writes); }
    bool is(Read read) const { return pattern == decltype(pattern)(read); }
};

/// A use of a shared cell that a cp.async is still writing.
struct UnfinishedCopy {
    std::string cell;
    ThreadNumber copier = ThreadNumber::None;
    int copyLine = 0;
    bool isWrite = false;
};

/// Cells of an output that no thread writes. Finding::cells lists them.
struct UnwrittenCells {
    std::string array;
    Dim3 shape;
};

/// Cells that differ from the CPU's result. The values are those of the first.
struct WrongCells {
    std::string array;
    Dim3 shape;
    std::string got, expected;
};

/// A shuffle, a vote, a match or a __syncwarp whose mask does not fit the lanes that call it.
struct BadMask {
    /// `NotWholeWarp` is of a tensor core's instruction, which has no mask.
    enum class Fault : std::uint8_t { OwnLaneMissing, LanesNeverCome, MasksDiffer, NotWholeWarp };

    Fault fault = Fault::OwnLaneMissing;
    int lane = 0;
    sim::Mask mask = 0;
    int otherLane = 0;      ///< That never comes, or that gives another mask.
    sim::Mask callers = 0;  ///< The lanes that make the call.
};

/// A shuffle reads a lane that takes no part in it, and the value is used.
struct UndefinedShuffle {
    enum class Source : std::uint8_t { OutsideMask, Exited, PastBlock };

    Source source = Source::OutsideMask;
    int sourceLane = 0;
    sim::Mask mask = 0;
    int useLine = 0;
};

/// A cell of a local array is read before it is set, and the value is used.
struct UnsetLocalRead {
    std::string cell, array;
    int useLine = 0;
    bool isFragment = false;
};

/// Two `extern __shared__` arrays are used as if each had memory of its own.
struct AliasedArrays {
    std::string first, second;
    std::int64_t firstCells = 0;  ///< That the kernel uses.
    int writeLine = 0;            ///< Where a store to one overwrites the other.
};

/// The kernel reads the first cells of an input, and none after them.
struct UnreadTail {
    std::string array;
    std::int64_t read = 0;
    std::int64_t cells = 0;
};

/// A block combines its threads' values through shared memory, and leaves some out.
struct DroppedValues {
    std::string cell;  ///< One that nothing reads after its last write.
    std::int64_t dropped = 0;
    std::int64_t values = 0;
};

/// A sum of floats has grown so large that rounding has changed it.
struct RoundedSum {
    std::string cell;  ///< Empty for a sum in a thread's variable.
    double sum = 0;
    double exact = 0;
};

struct Halted {
    sim::Halt::Reason reason = sim::Halt::Reason::Trap;
    std::int64_t limit = 0;  ///< The warp instructions or the nested calls that it reached.
    std::string text;        ///< As sim::Halt has it.
};

/// A Message is for a finding that is made outside the checks: a refused launch, a puzzle's
/// verdict, or what a whole program's run found.
using FindingDetail =
    std::variant<Message, BadPointer, MisalignedAccess, LocalOverrun, ConstantWrite, Overrun,
                 DifferentBarriers, ExitBeforeBarrier, UnwrittenRead, Race, UnfinishedCopy,
                 UnwrittenCells, WrongCells, Halted, BadMask, UndefinedShuffle, UnsetLocalRead,
                 AliasedArrays, UnreadTail, DroppedValues, RoundedSum>;

/// Causes an overrun or a race: the grid was rounded up, and this thread lies past the matrix.
struct SpareThread {
    ThreadNumber thread = ThreadNumber::None;
    int axis = 0;
    std::int64_t covered = 0;  ///< Cells that the grid reaches along that axis.
    std::int64_t length = 0;
    std::string lengthName;  ///< The parameter that holds the length, or else the number.
};

/// Causes an overrun of a matrix with rows: the row, the column or the row length is wrong.
struct WrongRowIndex {
    Dim3 shape;
};

/// Causes an overrun: the launch gives too little dynamic shared memory.
struct FewSharedBytes {
    std::int64_t bytes = 0;
    int cellBytes = 0;
};

/// Causes unwritten cells: along one axis of the matrix, the written cells end where the grid does.
struct ShortGrid {
    struct Axis {
        int axis = 0;
        int gridAxis = 0;
        std::int64_t cellsPerBlock = 0;
        std::string lengthName;
    };

    Dim3 written;
    Axis first;
    std::optional<Axis> rows;  ///< If the columns and the rows both fall short.
    bool isSwapped = false;    ///< The grid would be large enough with x and y exchanged.
};

/// A finding may come from something that GridLens guessed, and not from the kernel.
struct GuessedCause {
    enum class Guess : std::uint8_t { Shape, SharedBytes, Launch };

    Guess guess = Guess::Launch;
    /// With that guess changed so that the finding goes, or null.
    std::shared_ptr<const Launch> fixed;
};

/// Another finding on the same matrix explains this one.
enum class OtherFinding : std::uint8_t { WriteConflict, RefusedAccess, LostUpdate };

using FindingCause = std::variant<std::monostate, SpareThread, WrongRowIndex, FewSharedBytes,
                                  ShortGrid, OtherFinding>;

}  // namespace gridlens
