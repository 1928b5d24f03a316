#include "app/python/bindings.h"
#include "core/base/language.h"
#include "core/base/stopwatch.h"
#include "core/compute/gpu.h"
#include "core/compute/parallel.h"
#include "core/formats/device_choice.h"
#include "core/formats/examples.h"

#include <thread>

namespace orrery {
namespace {

void raiseInPython(std::exception_ptr thrown) { // NOLINT(performance-unnecessary-value-param)
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        const char* name = error.cause() == Error::Cause::badInput  ? "InputError"
                           : error.cause() == Error::Cause::outside ? "OutsideError"
                                                                    : "RunError";
        const std::string_view text = error.what();
        const auto message =
            py::reinterpret_steal<py::object>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
        PyErr_SetObject(py::module_::import("orrery.errors").attr(name).ptr(), message.ptr());
    }
}

} // namespace

/// Python ends a daemon thread that asks for the lock while it exits, and within a destructor that aborts the process.
Unlocked::~Unlocked() {
    while (m_pythonWasAlive && Py_IsInitialized() == 0)
        std::this_thread::sleep_for(std::chrono::hours(1));
}

Progress interruptible(py::handle listener) {
    return [listener, watch = std::make_shared<Stopwatch>()](double fraction) {
        if (watch->seconds() < 0.05)
            return true;
        const py::gil_scoped_acquire lock;
        *watch = {};
        if (PyErr_CheckSignals() != 0)
            throw py::error_already_set();
        if (listener && !listener.is_none())
            listener(fraction);
        return true;
    };
}

ScenarioSource sourceOf(const std::string& source, bool isText, const std::string& folder) {
    return isText ? ScenarioSource::fromText(source, folder) : ScenarioSource::open(source);
}

TextPairs pairsOf(const std::vector<Override>& overrides) {
    TextPairs pairs;
    for (const auto& [path, text] : overrides)
        pairs.emplace_back(path, text);
    return pairs;
}

py::bytes bytesOf(const std::vector<double>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

void appendMotion(std::vector<double>& numbers, const Motion& motion) {
    numbers.insert(numbers.end(), motion.position.begin(), motion.position.end());
    numbers.insert(numbers.end(), motion.velocity.begin(), motion.velocity.end());
}

py::bytes bytesOf(const State& state) {
    std::vector<double> numbers;
    numbers.reserve(6 * state.size());
    for (Index row = 0; row < state.size(); ++row)
        appendMotion(numbers, state[row]);
    return bytesOf(numbers);
}

std::vector<double> numbersIn(const py::bytes& bytes, Index count) {
    const auto view = static_cast<std::string_view>(bytes);
    std::vector<double> numbers(count);
    if (view.size() != numbers.size() * sizeof(double))
        throw py::value_error("the array has the wrong size");
    std::ranges::copy(view, reinterpret_cast<char*>(numbers.data()));
    return numbers;
}

} // namespace orrery

PYBIND11_MODULE(_engine, module) {
    using namespace orrery;
    useLanguage();
    py::register_local_exception_translator(raiseInPython);
    module.attr("version") = ORRERY_VERSION;
    module.def("limit_threads", limitThreads);
    module.def("devices", [] {
        std::vector<std::tuple<std::string, std::string, bool, bool>> all;
        for (const DeviceInfo& device : computeDevices())
            all.emplace_back(device.id, device.name, device.isGpu, device.software);
        return all;
    });
    module.def("device_settings", [](const std::string& id) { return pairsOf(deviceOverrides(id)); });
    module.def("examples", [] {
        TextPairs all;
        for (const Example& example : examples())
            all.emplace_back(example.id, example.title);
        return all;
    });
    bindFit(module);
    bindRun(module);
    bindScan(module);
    bindSky(module);
}
