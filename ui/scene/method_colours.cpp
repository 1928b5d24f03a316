#include "ui/scene/method_colours.h"

#include "core/run/simulation.h"

namespace orrery {

/// Those that are most often compared have the colours of Okabe and Ito; the rest are from Paul Tol's schemes.
QColor methodColour(std::string_view method) {
    static const std::map<std::string_view, QRgb> colours{{"leapfrog", 0x0072b2}, {"rk4", 0xe69f00},
                                                          {"dopri5", 0x009e73},   {"wh", 0xd55e00},
                                                          {"yoshida6", 0xcc79a7}, {"hierarchical", 0x56b4e9},
                                                          {"ias15", 0x8c8c8c},    {"saba", 0xb8a900},
                                                          {"euler", 0xcc3311},    {"symplectic-euler", 0x44aa99},
                                                          {"yoshida4", 0xaa4499}, {"taylor", 0x6655bb},
                                                          {"hybrid", 0x117733},   {"xpbd", 0x0072b2},
                                                          {"implicit", 0xe69f00}, {"granular", 0x997700}};
    if (const auto known = colours.find(method); known != colours.end())
        return known->second;
    int hue = 0;
    for (const unsigned char letter : method)
        hue = (31 * hue + letter) % 360;
    return QColor::fromHsv(hue, 170, 180);
}

QString methodName(const std::string& method, const Scenario& scenario) {
    for (const MethodInfo& known : methodsFor(scenario))
        if (known.id == method)
            return qs(known.label);
    return method == "auto" ? Ui::tr("Automatic") : qs(method);
}

} // namespace orrery
