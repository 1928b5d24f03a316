#include "app/python/bindings.h"
#include "core/scans/scan_table.h"

namespace orrery {
namespace {

using Range = std::tuple<std::int64_t, std::int64_t, std::int64_t>;

/// `request` is a Request of scans.py.
std::unique_ptr<Scan> scanOf(const py::object& request) {
    const auto text = [&](const char* name) { return request.attr(name).cast<std::string>(); };
    ScanRequest wanted{overridesOf(request.attr("settings").cast<TextPairs>()), text("until")};
    for (const py::handle axis : request.attr("axes")) {
        const auto [key, values, spelled] = axis.cast<std::tuple<std::string, Names, std::string>>();
        wanted.axes.push_back(spelled.empty() ? AxisRequest{key, values} : parseAxis(key + "=" + spelled));
    }
    wanted.clones = {request.attr("clones").cast<std::int64_t>(), request.attr("seed").cast<std::uint64_t>(),
                     request.attr("scatter").cast<Names>(), text("covariance")};
    wanted.measures = request.attr("measures").cast<Names>();
    wanted.lanes = request.attr("lanes").cast<bool>();
    wanted.host = hostFunctionsIn(request.attr("hooks"));
    const std::string source = text("source"), folder = text("folder");
    const bool isText = request.attr("is_text").cast<bool>();
    return unlocked([&] {
        return std::make_unique<Scan>(sourceOf(source, isText, folder), isText ? "" : source, std::move(wanted));
    });
}

/// Calls `take(lines, warnings)` as rows are done.
void runInPython(const Scan& scan, const Range& range, const py::object& take, const py::object& progress,
                 int threads) {
    const auto deliver = [&](std::span<const ScanRow> rows) {
        Names warnings;
        for (const ScanRow& row : rows)
            if (!row.warning.empty())
                warnings.push_back(Core::tr("run %1: %2").arg(row.run, row.warning));
        const std::string lines = scanLines(rows);
        const py::gil_scoped_acquire lock;
        take(lines, warnings);
    };
    const auto [first, count, stride] = range;
    const Unlocked release;
    runScan(scan, {first, count, stride}, deliver, interruptible(progress), threads);
}

} // namespace

void bindScan(py::module_& module) {
    py::class_<Scan>(module, "Scan")
        .def(py::init(&scanOf))
        .def("size", &Scan::size)
        .def("columns", scanColumns)
        .def("warnings", &Scan::warnings)
        .def("run", runInPython);
    py::class_<ScanFile>(module, "ScanFile")
        .def(py::init<const Scan&, std::string>())
        .def("remaining",
             [](const ScanFile& file) {
                 const RunRange runs = file.remaining();
                 return Range(runs.first, runs.count, runs.stride);
             })
        .def("append", &ScanFile::append)
        .def("commit", &ScanFile::commit)
        .def("close", &ScanFile::close);
}

} // namespace orrery
