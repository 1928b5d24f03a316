#include "core/model/plots.h"

namespace orrery {
namespace {

void addPlotContent(PropertyList<PlotSettings>& list) {
    list.add("of", &PlotSettings::of, "", Core::tr("“run”, or the name of a plot of the lab or of the scan."));
    list.add("quantities", &PlotSettings::quantities, "",
             Core::tr("What is plotted, with spaces in between. Left out, it is as the view says."));
    list.add("against", &PlotSettings::against, "", Core::tr("The quantity along the plot's x axis, or “time”."));
    list.add("across", &PlotSettings::across, "", Core::tr("Plots one point for each body, as it is now."));
    list.add("bodies", &PlotSettings::bodies, Core::tr("Bodies"),
             Core::tr("The bodies that are plotted. Left out, they are the selected ones."));
    list.add("relative_to", &PlotSettings::relativeTo, "",
             Core::tr("The body that they are measured from, in place of their parents."))
        .as(Kind::body);
    list.add("hidden", &PlotSettings::hidden, "", Core::tr("The names of the curves that are not drawn."));
    list.add("styles", &PlotSettings::styles, "",
             Core::tr("The line and colour of single curves, each as in “dashed #0072b2 Mars”."));
}

void addPlotAxes(PropertyList<PlotSettings>& list) {
    const std::string label = Core::tr("Takes the place of the axis's own label."),
                      limit = Core::tr("A number, with or without a unit.");
    const std::vector<Choice> scales{
        {"auto", Core::tr("Automatic")}, {"linear", Core::tr("Linear")}, {"log", Core::tr("Logarithmic")}};
    list.add("title", &PlotSettings::title, Core::tr("Title"), Core::tr("It stands above the plot."));
    list.add("x_label", &PlotSettings::xLabel, Core::tr("x label"), label);
    list.add("y_label", &PlotSettings::yLabel, Core::tr("y label"), label);
    list.add("right_label", &PlotSettings::rightLabel, Core::tr("Right label"), label);
    list.add("x_from", &PlotSettings::xFrom, Core::tr("x from"), limit);
    list.add("x_to", &PlotSettings::xTo, Core::tr("x to"), limit);
    list.add("y_from", &PlotSettings::yFrom, Core::tr("y from"), limit);
    list.add("y_to", &PlotSettings::yTo, Core::tr("y to"), limit);
    list.add("x_scale", &PlotSettings::xScale, Core::tr("x scale"), "").among(scales);
    list.add("y_scale", &PlotSettings::yScale, Core::tr("y scale"), "").among(scales);
}

void addPlotLook(PropertyList<PlotSettings>& list) {
    const std::string exported = Core::tr("Of the exported figure.");
    list.add("width", &PlotSettings::width, Core::tr("Width (cm)"), exported).within(3, 60);
    list.add("height", &PlotSettings::height, Core::tr("Height (cm)"), exported).within(3, 60);
    list.add("font", &PlotSettings::font, Core::tr("Font"), Core::tr("The name of an installed font."));
    list.add("font_size", &PlotSettings::fontSize, Core::tr("Font size (pt)"), exported).within(4, 40);
    list.add("line_width", &PlotSettings::lineWidth, Core::tr("Line width (pt)"), exported).within(0.1, 10);
    list.add("lines", &PlotSettings::lines, Core::tr("Lines"), Core::tr("Varied lines stay apart in black and white."))
        .among({{"solid", Core::tr("Solid")}, {"varied", Core::tr("Varied")}, {"points", Core::tr("Points")}});
    list.add("legend", &PlotSettings::legend, Core::tr("Legend"), Core::tr("Where the curves are named."))
        .among({{"beside", Core::tr("Beside the plot")},
                {"top-left", Core::tr("Top left")},
                {"top-right", Core::tr("Top right")},
                {"bottom-left", Core::tr("Bottom left")},
                {"bottom-right", Core::tr("Bottom right")},
                {"none", Core::tr("None")}});
    list.add("grid", &PlotSettings::grid, Core::tr("Grid"), Core::tr("Draws a faint line at each tick."));
}

} // namespace

const std::vector<Property<PlotSettings>>& plotProperties() {
    static const auto properties = [] {
        PropertyList<PlotSettings> list;
        list.changing(Effect::display);
        addPlotContent(list);
        addPlotAxes(list);
        addPlotLook(list);
        return list.finish();
    }();
    return properties;
}

} // namespace orrery
