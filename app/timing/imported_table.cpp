#include "app/timing/imported_table.h"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "app/formats/csv.h"
#include "app/model/scalar_type.h"

namespace gridlens {
namespace {

struct TimeColumn {
    std::optional<Timer> timer;
    double milliseconds = 1;  ///< In its unit.
};

TimeColumn columnCalled(std::string heading) {
    for (char& letter : heading)
        letter = letter == '_' || letter == '(' || letter == ')' || letter == '/' ||
                         letter == '[' || letter == ']'
                     ? ' '
                     : static_cast<char>(std::tolower(letter & 0xff));
    heading += ' ';
    const auto says = [&heading](std::initializer_list<const char*> words) {
        return std::ranges::any_of(
            words, [&](const char* word) { return heading.find(word) != std::string::npos; });
    };
    if (says({"speed", "加速", "source", "来源", "size", "大小"})) return {};
    return {says({"cop", "total", "transfer", "拷贝", "复制", "传输"})
                ? std::optional(Timer::GpuWithCopies)
            : says({"gpu", "kernel", "cuda", "device", "核函数"}) ? std::optional(Timer::GpuKernel)
            : says({"cpu", "host"})
                ? std::optional(says({"threads", "omp", "多线程"}) ? Timer::CpuAllThreads
                                                                   : Timer::CpuOneThread)
                : std::nullopt,
            says({" ns ", "纳秒"})                        ? 1e-6
            : says({" us ", "µs", "μs", "micro", "微秒"}) ? 1e-3
            : says({" ms ", "milli", "毫秒"})             ? 1
            : says({" s ", " sec", "秒"})                 ? 1e3
                                                          : 1};
}

/// In ms. A unit after the number overrules the column's. 0 if the text is not a time.
double timeIn(std::string text, double unit) {
    for (const auto& [name, milliseconds] : {std::pair<std::string_view, double>{"ms", 1},
                                             {"us", 1e-3},
                                             {"µs", 1e-3},
                                             {"μs", 1e-3},
                                             {"ns", 1e-6},
                                             {"s", 1e3}}) {
        if (!text.ends_with(name)) continue;
        text.erase(text.size() - name.size());
        text.erase(text.find_last_not_of(' ') + 1);
        unit = milliseconds;
        break;
    }
    return float64.valueOf(float64.parse(text).value_or(0)) * unit;
}

}  // namespace

Results importTable(std::string_view text, const std::string& file) {
    const auto rows = csvRowsOf(withAsciiSigns(text));
    const auto hasTimer = [](const std::string& heading) {
        return columnCalled(heading).timer.has_value();
    };
    auto row = std::ranges::find_if(rows, [&](const CsvRow& each) {
        return std::any_of(each.fields.begin() + 1, each.fields.end(), hasTimer) &&
               !std::ranges::all_of(each.fields, hasTimer);
    });
    if (row == rows.end()) throw Failure(message("results.no-headings", file));
    const std::vector<std::string>& headings = row->fields;
    const auto sizeColumn =
        static_cast<std::size_t>(std::ranges::find_if_not(headings, hasTimer) - headings.begin());
    std::vector<Timer> timers;
    for (const std::string& heading : headings) {
        const auto timer = columnCalled(heading).timer;
        if (timer && std::ranges::count(timers, *timer) > 0)
            throw Failure(message("results.same-columns", file, heading));
        if (timer) timers.push_back(*timer);
    }

    Results results{.machine = {.cpuThreads = 0, .gpus = {{"GPU", 7, 5}}},
                    .origin = Origin::Imported};
    for (++row; row != rows.end(); ++row) {
        const auto& [line, fields] = *row;
        if (fields.size() > headings.size() || fields.size() <= sizeColumn)
            throw Failure(
                message("data.ragged", file, line, std::ssize(fields), std::ssize(headings)));
        std::string typed = fields[sizeColumn];
        if (typed.ends_with(".0")) typed.erase(typed.size() - 2);
        const Dim3 size = parseDimensions(typed, file + ":" + std::to_string(line));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const auto [timer, unit] = columnCalled(headings[i]);
            if (!timer || fields[i].empty()) continue;
            const double time = timeIn(fields[i], unit);
            if (!(time > 1e-9 && time < 1e12))
                throw Failure(message("data.not-a-number", file, line, fields[i].substr(0, 40)));
            auto point = std::ranges::find_if(results.points, [&, own = *timer](const Point& each) {
                return each.timer == own && each.size == size;
            });
            if (point == results.points.end())
                point = results.points.insert(
                    point, {std::filesystem::path(file).stem().string(), *timer, size});
            point->milliseconds.push_back(time);
        }
    }
    if (results.points.empty()) throw Failure(message("data.no-numbers", file));
    return results;
}

}  // namespace gridlens
