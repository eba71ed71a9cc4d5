// The system layer for Windows 10 and later.
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/encoding.hpp"
#include "text/file_names.hpp"
#include "text/utf8.hpp"

#include <windows.h>

#include <mutex>
#include <random>
#include <thread>

namespace sgftally {
namespace {

/// Windows' calls take sizes of 32 bits.
constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 24U;
/// A console may refuse a large write.
constexpr std::size_t kMostConsoleBytes = 8192;

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): the size is given, as an int
std::wstring wide(std::string_view text) {
    std::wstring result(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    result.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size)));
    return result;
}

std::string narrow(std::wstring_view text) {
    std::string result(3 * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    result.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr, nullptr)));
    return result;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

/// The text that `fill(buffer, size)` gives, in the way of Windows' functions: with no room, they say what they need.
template <class Fill>
std::wstring text_from(const Fill& fill) {
    std::wstring text(fill(nullptr, DWORD{0}), L'\0');
    text.resize(std::min<std::size_t>(fill(text.data(), static_cast<DWORD>(text.size())), text.size()));
    return text;
}

/// The absolute form with `\\?\`, which has no limit of 260 characters. A device such as NUL keeps its own form.
std::wstring system_path(const std::string& path) {
    const std::wstring given = wide(decode_unlabelled(path));
    std::wstring full =
        text_from([&](wchar_t* into, DWORD size) { return GetFullPathNameW(given.c_str(), size, into, nullptr); });
    if (full.empty() || full.starts_with(LR"(\\.\)") || full.starts_with(LR"(\\?\)")) return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

struct WindowsErrors final : std::error_category {
    [[nodiscard]] const char* name() const noexcept override { return "Windows"; }

    [[nodiscard]] std::string message(int code) const override {
        if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION || code == ERROR_USER_MAPPED_FILE)
            return "another program, such as Excel, has it open; close it there and try again";
        std::array<wchar_t, 512> text{};
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, static_cast<DWORD>(code), 0,
                       text.data(), text.size(), nullptr);
        return std::string(trim(narrow(text.data())));
    }
};

/// The usual failures have the same words as on other systems.
std::error_code last_error() {
    static const WindowsErrors windows_errors;
    switch (const DWORD code = GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_NAME:  // such as a wildcard that has matched nothing
            return std::make_error_code(std::errc::no_such_file_or_directory);
        case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL:
        case ERROR_DISK_QUOTA_EXCEEDED: return std::make_error_code(std::errc::no_space_on_device);
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA:
        case ERROR_PIPE_NOT_CONNECTED: return std::make_error_code(std::errc::broken_pipe);
        default: return {static_cast<int>(code), windows_errors};
    }
}

void require(bool has_worked) {
    if (!has_worked) throw std::system_error(last_error());
}

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null if it fails. Other programs can still read, write and delete the file.
OwnedHandle open_file(const std::wstring& path, DWORD access, DWORD creation = OPEN_EXISTING) {
    HANDLE file =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                    access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0, nullptr);  // that flag opens folders
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

/// Where the links in its path lead. Some drivers cannot tell, and then it is empty.
std::wstring final_path(HANDLE file) {
    return text_from([&](wchar_t* into, DWORD size) { return GetFinalPathNameByHandleW(file, into, size, 0); });
}

HANDLE handle_of(Stream stream) { return GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream)); }

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

bool is_device(const std::wstring& path) { return path.starts_with(LR"(\\.\)"); }

FileStatus status_from(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0)
        return {FileStatus::other, FileId()};
    const auto joined = [](std::uint64_t high, std::uint64_t low) { return high << 32U | low; };
    std::uint64_t index = joined(about.nFileIndexHigh, about.nFileIndexLow);
    if (index == 0) index = std::hash<std::wstring>{}(final_path(file));  // some network drives do not number files
    return {(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileStatus::folder : FileStatus::file,
            FileId(about.dwVolumeSerialNumber, index), joined(about.nFileSizeHigh, about.nFileSizeLow)};
}

/// A console gets characters, whatever its code page. Anything else gets the bytes as they are.
std::error_code write_all(HANDLE file, std::string_view bytes) {
    const bool to_console = is_console(file);
    const std::size_t most = to_console ? kMostConsoleBytes : kMostBytesAtOnce;
    while (!bytes.empty()) {
        auto size = static_cast<DWORD>(std::min(bytes.size(), most));
        if (to_console) {
            while (size < bytes.size() && (bytes[size] & 0xC0) == 0x80) ++size;  // the rest of a character
            const std::wstring text = wide(bytes.substr(0, size));
            DWORD written = 0;
            if (WriteConsoleW(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) == 0)
                return last_error();
        } else if (WriteFile(file, bytes.data(), size, &size, nullptr) == 0) {
            return last_error();
        }
        bytes.remove_prefix(size);
    }
    return {};
}

/// A typed line, as UTF-8. Ctrl-Z at its start ends the input.
std::size_t read_console(HANDLE console, std::span<char> into) {
    std::wstring line(std::min<std::size_t>(into.size() / 3, 4096), L'\0');
    DWORD size = 0;
    ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &size, nullptr);
    line.resize(size);
    return line.starts_with(L'\x1A') ? 0 : narrow(line).copy(into.data(), into.size());
}

/// Held while a temporary file exists that Windows would not remove by itself. Ctrl-C waits for it.
std::mutex& temporary_file_mutex() {
    static std::mutex mutex;
    return mutex;
}

/// Whether Windows removes the file when it is closed, as it is however the program ends.
bool set_temporary(HANDLE file, bool is_temporary) {
    FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(is_temporary)};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition) != 0;
}

/// A virus scanner or an indexer may hold a new file for a moment, so this tries again for about a second.
bool rename_patiently(const std::string& from, const std::string& to) {
    constexpr DWORD kLongestPauseMs = 512;
    for (DWORD pause = 1;; pause *= 2) {
        if (MoveFileExW(wide(from).c_str(), wide(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
        const bool is_held = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
        if (!is_held || pause > kLongestPauseMs) return false;
        Sleep(pause);
    }
}

/// A program splits its own command line, so each word is quoted. Backslashes are doubled before a quote, and only
/// there.
std::wstring command_line_of(const std::vector<std::string>& words) {
    std::wstring line;
    for (const std::string& word : words) {
        line += L'"';
        std::size_t backslashes = 0;
        for (const wchar_t letter : wide(word)) {
            if (letter == L'"') line.append(backslashes + 1, L'\\');
            line += letter;
            backslashes = letter == L'\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, L'\\').append(L"\" ");
    }
    return line;
}

/// Adds what in `folder` matches one part of a path. Windows' own matching would take `a.sgfs` for `*.sgf`, by its
/// short name.
void add_matches(const std::string& folder, const std::string& pattern, std::vector<std::string>& paths) try {
    for (std::string name : list_folder(folder + '.')) {
        if (name.ends_with('/')) name.pop_back();
        const bool is_hidden = name.starts_with('.') && !pattern.starts_with('.');
        if (!is_hidden && matches_wildcards(fold_case(name), pattern, '*', '?')) paths.push_back(folder + name);
    }
} catch (const Error&) {
    return;  // what cannot be listed has no match
}

}  // namespace

std::string path_from_user(std::string typed) {
    typed = decode_unlabelled(typed);  // first, since the second byte of a Chinese character may look like `\`
    std::ranges::replace(typed, '\\', '/');
    // Windows takes the end of "my games\" for a quotation mark, which no name can hold.
    if (typed.ends_with('"')) typed.back() = '/';
    return typed;
}

std::vector<std::string> expand_wildcards(const std::string& path) {
    std::size_t wildcard = path.find_first_of("*?", path.starts_with("//?/") ? 4 : 0);
    if (wildcard == std::string::npos) return {path};
    std::vector<std::string> paths{""};  // the matches of the path up to `done`
    std::size_t done = 0;
    for (; wildcard != std::string::npos; wildcard = path.find_first_of("*?", done)) {
        const std::size_t begin = path.find_last_of("/:", wildcard) + 1;
        const std::size_t end = std::min(path.find('/', wildcard), path.size());
        const std::string pattern = fold_case(path.substr(begin, end - begin));
        std::vector<std::string> longer;
        for (const std::string& match : paths) add_matches(match + path.substr(done, begin - done), pattern, longer);
        paths = std::move(longer);
        done = end;
    }
    for (std::string& match : paths) match += path.substr(done);
    if (done < path.size()) std::erase_if(paths, [](const std::string& match) { return !status_of(match).id; });
    std::ranges::sort(paths);
    return paths.empty() ? std::vector{path} : paths;
}

std::string storable_name(std::string name) {
    std::ranges::replace_if(name, is_forbidden_on_windows, '_');
    return unreserved_on_windows(std::move(name));
}

FileStatus status_of(const std::string& path) {
    if (path == kStandardInput) return status_of(Stream::input);
    const std::wstring full = system_path(path);
    if (is_device(full)) return {FileStatus::other, FileId()};  // to open a named pipe would use it up
    const OwnedHandle file = open_file(full, 0);
    return file ? status_from(file.get()) : FileStatus{.why_missing = last_error()};
}

FileStatus status_of(Stream stream) { return status_from(handle_of(stream)); }

std::vector<std::string> list_folder(const std::string& path) {
    std::wstring all = system_path(path);
    all += all.ends_with('\\') ? L"*" : L"\\*";
    WIN32_FIND_DATAW entry{};
    HANDLE search = FindFirstFileExW(all.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return {};  // an empty drive
    if (search == INVALID_HANDLE_VALUE) throw Error(code::kUnreadable, last_error().message());
    const OwnedHandle at_end(search, FindClose);
    std::vector<std::string> names;
    for (bool has_entry = true; has_entry; has_entry = FindNextFileW(search, &entry) != 0) {
        const std::string name = narrow(entry.cFileName);
        // OneDrive's folders are reparse points too, but only links and junctions stand for another name.
        // Wine gives its links no tag.
        const bool is_link = (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                             (IsReparseTagNameSurrogate(entry.dwReserved0) || entry.dwReserved0 == 0);
        const bool is_folder = (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && !is_link;
        if (name != "." && name != "..") names.push_back(is_folder ? name + '/' : name);
    }
    if (GetLastError() != ERROR_NO_MORE_FILES) throw Error(code::kUnreadable, last_error().message());
    return names;
}

bool is_empty_folder(const std::string& path) try { return list_folder(path).empty(); } catch (const Error&) {
    return false;
}

std::error_code make_folders(const std::string& path) {
    std::error_code failure;
    if (status_of(path).kind == FileStatus::folder) return failure;
    // A drive or a share cannot be made, so only the last folder's failure counts.
    for (std::size_t end = 0; end < path.size();) {
        end = std::min(path.find('/', end), path.size()) + 1;
        const bool is_there = CreateDirectoryW(system_path(path.substr(0, end)).c_str(), nullptr) != 0 ||
                              GetLastError() == ERROR_ALREADY_EXISTS;
        failure = is_there ? std::error_code() : last_error();
    }
    return failure;
}

bool is_disk_full(std::error_code failure) { return failure == std::errc::no_space_on_device; }

FileSource::FileSource(const std::string& path, std::optional<std::uint64_t> size)
    : handle_(path == kStandardInput ? handle_of(Stream::input) : open_file(system_path(path), GENERIC_READ).release()),
      is_owned_(path != kStandardInput),
      size_(size) {
    if (handle_ == nullptr && is_owned_) throw Error(code::kUnreadable, last_error().message());
}

FileSource::~FileSource() {
    if (is_owned_) CloseHandle(handle_);
}

std::size_t FileSource::fetch(std::span<char> into) {
    if (bytes_read_ > 0 && bytes_read_ == size_) return 0;
    if (!size_ && is_console(handle_)) return read_console(handle_, into);
    const auto room = static_cast<DWORD>(std::min<std::size_t>(into.size(), kMostBytesAtOnce));
    DWORD size = 0;
    do {  // NOLINT(cppcoreguidelines-avoid-do-while): an empty write to a pipe arrives as an empty read, and is no end
        if (ReadFile(handle_, into.data(), room, &size, nullptr) != 0) continue;
        if (GetLastError() == ERROR_BROKEN_PIPE) return 0;
        throw Error(code::kUnreadable, last_error().message());
    } while (size == 0 && room > 0 && GetNamedPipeInfo(handle_, nullptr, nullptr, nullptr, nullptr) != 0);
    bytes_read_ += size;
    return size;
}

std::optional<std::int64_t> FileSource::reposition(std::int64_t offset, SeekFrom whence) {
    LARGE_INTEGER position{.QuadPart = offset};
    // Seeking in a pipe seems to work, and does nothing.
    if (GetFileType(handle_) != FILE_TYPE_DISK ||
        SetFilePointerEx(handle_, position, &position, static_cast<DWORD>(whence)) == 0)
        return std::nullopt;
    size_.reset();
    return position.QuadPart;
}

OutputFile::OutputFile(const std::optional<std::string>& path) : handle_(handle_of(Stream::output)) {
    if (!path) return;
    const FileStatus status = status_of(*path);
    if (status.kind == FileStatus::folder) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    std::wstring target = system_path(*path);
    if (status.kind == FileStatus::other) {
        handle_ = is_terminal(*path) ? open_file(L"CONOUT$", GENERIC_READ | GENERIC_WRITE).release()
                                     : open_file(target, GENERIC_WRITE).release();
        require(handle_ != nullptr);
        is_owned_ = true;
        return;
    }
    if (status.id) {
        // This fails now, and not after a long run, if the file is read-only or another program holds it.
        const OwnedHandle old = open_file(target, GENERIC_WRITE | DELETE);
        require(old != nullptr);
        if (std::wstring linked = final_path(old.get()); !linked.empty()) target = std::move(linked);
    }
    target_ = narrow(target);
    open_temporary();
}

void OutputFile::open_temporary() {
    temporary_ =
        fmt::format("{}.sgftally-{:08x}.tmp", target_.substr(0, target_.rfind('\\') + 1), std::random_device()());
    const std::lock_guard lock(temporary_file_mutex());
    handle_ = open_file(wide(temporary_), GENERIC_WRITE | DELETE, CREATE_NEW).release();
    require(handle_ != nullptr);
    is_owned_ = true;
    set_temporary(handle_, true);
}

OutputFile::~OutputFile() {
    if (is_owned_) CloseHandle(handle_);
}

void OutputFile::write(std::string_view bytes) const {
    if (const std::error_code failure = write_all(handle_, bytes)) throw std::system_error(failure);
}

void OutputFile::commit() {
    if (temporary_.empty()) return;
    const std::lock_guard lock(temporary_file_mutex());
    require(set_temporary(handle_, false));
    is_owned_ = false;
    if (CloseHandle(handle_) != 0 && rename_patiently(temporary_, target_)) return;
    // The file could be replaced when the run began, so it is refused now because it has been opened since.
    if (GetLastError() == ERROR_ACCESS_DENIED) SetLastError(ERROR_SHARING_VIOLATION);
    const std::error_code failure = last_error();
    DeleteFileW(wide(temporary_).c_str());
    throw std::system_error(failure);
}

std::error_code write_to(Stream stream, std::string_view bytes) { return write_all(handle_of(stream), bytes); }

bool is_terminal(Stream stream) { return is_console(handle_of(stream)); }

bool is_terminal(const std::string& path) { return is_one_of(to_lower(path), "con conout$"); }

std::size_t terminal_width() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(handle_of(Stream::output), &screen) == 0) return 0;
    return static_cast<unsigned>(screen.srWindow.Right - screen.srWindow.Left + 1);
}

std::vector<std::string> program_arguments(int /*count*/, char** /*words*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> all(CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(narrow(all.get()[i]));
    return words;
}

void prepare_process() {
    for (const Stream stream : {Stream::output, Stream::errors}) {
        // A console that cannot be made to understand escape sequences gets neither colour nor a line of progress.
        DWORD mode = 0;
        if (GetConsoleMode(handle_of(stream), &mode) != 0 &&
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0)
            _putenv("TERM=dumb");
    }
    const auto wait_and_end = [](DWORD /*event*/) -> BOOL {
        temporary_file_mutex().lock();
        return TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
    };
    SetConsoleCtrlHandler(wait_and_end, TRUE);
}

std::string_view environment_variable(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): it is only set before threads start
    return value == nullptr ? "" : value;
}

ChildProcess::ChildProcess(const std::vector<std::string>& words) {
    std::wstring line = command_line_of(words);
    std::array<HANDLE, 3> theirs{};
    for (std::size_t stream = 0; stream < pipes_.size(); ++stream) {
        if (stream == static_cast<std::size_t>(Stream::input)) {
            CreatePipe(&theirs[stream], &pipes_[stream], nullptr, 0);
        } else {
            CreatePipe(&pipes_[stream], &theirs[stream], nullptr, 0);
        }
        SetHandleInformation(theirs[stream], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = theirs[0];
    startup.hStdOutput = theirs[1];
    startup.hStdError = theirs[2];
    PROCESS_INFORMATION child{};
    const bool has_started = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                                            nullptr, &startup, &child) != 0;
    const std::error_code failure = last_error();
    std::ranges::for_each(theirs, CloseHandle);
    if (!has_started) {
        std::ranges::for_each(pipes_, CloseHandle);
        throw std::system_error(failure);
    }
    // All in this job end when its handle is closed, and so with this program.
    process_ = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(process_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(process_, child.hProcess);
    ResumeThread(child.hThread);
    std::ranges::for_each(std::array{child.hThread, child.hProcess}, CloseHandle);
}

ChildProcess::~ChildProcess() {
    CloseHandle(process_);
    std::ranges::for_each(pipes_, CloseHandle);
}

void ChildProcess::write(std::string_view bytes) const {
    DWORD size = 0;
    while (!bytes.empty() &&
           WriteFile(pipes_.front(), bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) != 0)
        bytes.remove_prefix(size);
}

std::string ChildProcess::read(Stream stream) const {
    std::string bytes(std::size_t{1} << 16U, '\0');
    DWORD size = 0;
    while (size == 0 && ReadFile(pipes_[static_cast<std::size_t>(stream)], bytes.data(),
                                 static_cast<DWORD>(bytes.size()), &size, nullptr) != 0) {
    }
    return bytes.erase(size);
}

void ChildProcess::kill() const { TerminateJobObject(process_, 1); }

unsigned usable_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

// The libarchive that is built for Windows needs no locale for that.
void with_utf8_locale(const std::function<void()>& action) { action(); }

}  // namespace sgftally
