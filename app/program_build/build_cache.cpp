#include "app/program_build/build_cache.h"

#include <fstream>
#include <random>
#include <set>
#include <sstream>

#include "app/system/cache.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

constexpr const char* stampFile = "headers";

std::string contentsOf(const fs::path& path) {
    return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

}  // namespace

BuildCache::BuildCache(const BuildPlan& plan, const Toolchain& tools) : plan_(plan) {
    std::string key;
    const auto add = [&key](const std::string& text) { key.append(text).push_back('\0'); };
    std::error_code error;
    const auto addFile = [&](const fs::path& file) {
        add(file.string());
        add(std::to_string(fs::last_write_time(file, error).time_since_epoch().count()));
    };
    addFile(tools.nvcc);
    addFile(tools.runtime);
    add(plan.target);
    for (const auto& source : plan.sources) add(source.name + BuildPlan::linkTo(source.folder));
    for (const auto& [name, text] : plan.texts) add(name + '\0' + text);
    for (const fs::path& folder : plan.folders) add(folder.string());
    for (const std::string& library : plan.libraries) add(library);
    for (const fs::path& folder : plan.libraryFolders) {
        add(folder.string());
        for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder, error), {})) {
            if (isLinkerInput(file)) addFile(file);
        }
    }
    entry_ = cacheFolder("programs") / hashOf(key);
}

std::string BuildCache::stampOf(const fs::path& product,
                                const std::vector<std::string>& headers) const {
    std::string contents;
    for (const std::string& header : headers)
        contents.append(contentsOf(plan_.pathOf(header))).push_back('\0');
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(product), {})) {
        if (file.filename() != stampFile)
            contents += file.filename().string() + hashOf(contentsOf(file));
    }
    return hashOf(contents);
}

std::optional<std::vector<std::string>> BuildCache::fetch(const fs::path& product) const {
    std::ifstream file(entry_ / stampFile);
    std::string stamp;
    std::getline(file, stamp);
    std::vector<std::string> headers;
    for (std::string header; std::getline(file, header);) headers.push_back(header);
    std::error_code error;
    fs::last_write_time(entry_, fs::file_time_type::clock::now(), error);
    fs::copy(entry_, product, error);
    // The copy is what gets checked, since the copy is what will run.
    if (!error)
        fs::permissions(product / "program", fs::perms::owner_exec, fs::perm_options::add, error);
    if (!error && stamp == stampOf(product, headers)) return headers;
    for (const auto& copied : fs::directory_iterator(product)) fs::remove(copied);
    return std::nullopt;
}

void BuildCache::store(const fs::path& product, const std::vector<std::string>& headers) const {
    const fs::path draft = entry_.string() + "." + std::to_string(std::random_device()());
    std::error_code error;
    fs::create_directories(draft, error);
    fs::copy(product, draft, error);
    std::ofstream file(draft / stampFile);
    file << stampOf(product, headers) << '\n';
    for (const std::string& header : headers) file << header << '\n';
    if (!error && file.flush()) {
        fs::remove_all(entry_, error);
        fs::rename(draft, entry_, error);
    }
    fs::remove_all(draft, error);
    dropOldest(entry_.parent_path());
}

}  // namespace gridlens
