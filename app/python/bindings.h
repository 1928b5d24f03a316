#pragma once

#include "core/library/hosted_run.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

// Arrays cross as bytes, which Python wraps for NumPy. So none can point at memory of the engine, and one build suits
// every version of NumPy.

namespace orrery {

namespace py = pybind11;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

void bindFit(py::module_& module);
void bindRun(py::module_& module);
void bindScan(py::module_& module);
void bindSky(py::module_& module);

/// Gives up the interpreter's lock for its own lifetime.
class Unlocked {
public:
    ~Unlocked();

private:
    bool m_pythonWasAlive = Py_IsInitialized() != 0;
    py::gil_scoped_release m_release;
};

template <class Work>
auto unlocked(const Work& work) {
    const Unlocked release;
    return work();
}

/// For work without the lock: now and then it takes the lock, tells `listener` the fraction, and throws what a signal
/// handler raises, such as KeyboardInterrupt. `listener` must outlive it.
Progress interruptible(py::handle listener = {});

/// From the hooks of _hooks.py. Any thread may call or drop the result.
HostFunctions hostFunctionsIn(const py::list& hooks);

/// `source` is a scenario's text if `isText`, and otherwise a path or a built-in name.
ScenarioSource sourceOf(const std::string& source, bool isText, const std::string& folder);
TextPairs pairsOf(const std::vector<Override>& overrides);

py::bytes bytesOf(const std::vector<double>& numbers);
void appendMotion(std::vector<double>& numbers, const Motion& motion);
/// Rows of x, y, z, vx, vy, vz.
py::bytes bytesOf(const State& state);
/// Throws unless there are this many.
std::vector<double> numbersIn(const py::bytes& bytes, Index count);
inline std::vector<double> allNumbersIn(const py::bytes& bytes) {
    return numbersIn(bytes, static_cast<Index>(static_cast<std::string_view>(bytes).size() / sizeof(double)));
}

} // namespace orrery
