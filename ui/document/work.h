#pragma once

#include "core/analysis/series.h"
#include "ui/document/course.h"
#include "ui/document/lab_results.h"

namespace orrery {

/// The curves of the whole system's quantities, by their ids.
using SystemSeries = std::map<std::string, std::vector<PeakSeries>>;

/// All that a file gives the window: its scenario, and what its `record` adds to that.
struct Work {
    Scenario scenario;
    /// For a saved run: how it came to where it stands, with that scenario as its last leg. Otherwise it has no legs.
    Course course = {};
    std::vector<SnapshotPtr> history = {};
    SystemSeries series = {};
    /// Those of the present starting conditions have the version 0.
    LabResults lab = {};
    /// Why the record was left out, if it was.
    std::string remark = {};
};

/// `source` is a path or an example.
Work loadWork(const std::string& source, const Progress& progress = {});
/// Here `course` is the whole of the run so far, and `version` that of the present starting conditions. Atomic.
void saveWork(const Work& work, int version, const std::string& path, const Progress& progress = {});

} // namespace orrery
