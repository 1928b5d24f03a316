#include "app/cli/command.h"
#include "core/compute/gpu.h"
#include "core/formats/json_output.h"

namespace orrery {

int devicesCommand(Command& command) {
    command.option({"json"}, Core::tr("Print the result as JSON."));
    command.parse();
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const DeviceInfo& device : computeDevices()) {
        list.push_back(Json{{"id", device.id},
                            {"name", device.name},
                            {"kind", device.isGpu ? "gpu" : "cpu"},
                            {"software", device.software}});
        const bool isSlow = device.software || device.emulatesDoubles;
        rows.push_back(
            {device.id, device.name, isSlow ? Core::tr("in software, and so slower than cpu") : std::string()});
    }
    printResult(command.has("json") ? jsonText(list, 4) + "\n" : alignedTable(rows));
    return 0;
}

} // namespace orrery
