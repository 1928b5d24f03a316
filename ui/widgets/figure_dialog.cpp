#include "ui/widgets/figure_dialog.h"

#include "core/model/plots.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/figure_files.h"
#include "ui/widgets/property_form.h"

#include <QFontDatabase>

namespace orrery {
namespace {

constexpr QSize previewSize(560, 440);

/// The property as the form offers it: an empty field shows what stands in its place.
PropertyInfo offered(PropertyInfo info, const ChartData& data) {
    if (info.key == "font") {
        info.kind = Kind::choice;
        info.choices = {{"", Core::tr("Automatic")}};
        for (const QString& family : QFontDatabase::families())
            info.choices.push_back({family.toLower().toStdString(), family.toStdString()});
    }
    info.zeroMeans = info.key == "x_label"                                      ? data.xLabel.toStdString()
                     : info.key == "y_label"                                    ? data.yLabel.toStdString()
                     : info.key == "right_label"                                ? data.rightLabel.toStdString()
                     : info.key.ends_with("_from") || info.key.ends_with("_to") ? std::string(Core::tr("Automatic"))
                                                                                : "";
    info.key = "figure." + info.key;
    return info;
}

/// A limit is kept with its unit, since that of the axis may change.
Value asKept(const std::string& key, const Value& typed, const ChartData& data) {
    if (!key.ends_with("_from") && !key.ends_with("_to"))
        return typed;
    const AxisUnit& unit = key[0] == 'x' ? data.xUnit : data.yUnit;
    const std::optional<double> limit = unit.read(std::get<std::string>(typed), localComma());
    if (limit && *limit <= 0 && (key[0] == 'x' ? data.logX : data.logY))
        throw Error(Ui::tr("must be above 0.").toStdString());
    return limit ? unit.written(*limit) : std::string();
}

} // namespace

void openFigureDialog(Chart& chart) {
    auto* preview = new QLabel;
    preview->setObjectName("figurePreview");
    preview->setAlignment(Qt::AlignCenter);
    preview->setFixedSize(previewSize);
    const auto showPreview = [&chart, preview] {
        const ChartFigure figure = chart.figure();
        const double dots = std::min({1.25 * preview->logicalDpiX(), 2.54 * previewSize.width() / figure.look.width,
                                      2.54 * previewSize.height() / figure.look.height});
        QImage picture = pictureOf({figure}, dots * preview->devicePixelRatio());
        picture.setDevicePixelRatio(preview->devicePixelRatio());
        preview->setPixmap(QPixmap::fromImage(picture));
    };
    auto* form = new PropertyForm([holder = Scenario()]() -> const Scenario& { return holder; });
    auto* problem = new ProblemLabel;
    form->reportTo(problem);
    for (const std::string& key :
         split("title x_label y_label right_label x_from x_to y_from y_to x_scale y_scale width "
               "height font font_size line_width lines legend grid",
               ' ')) {
        const auto& property = propertyNamed(plotProperties(), key);
        if (key == "right_label" && chart.data().rightLabel.isEmpty())
            continue;
        form->add({offered(property, chart.data()), [&] { return property.get(chart.look()); },
                   [&, showPreview](const Value& value) {
                       const Value kept = asKept(property.key, value, chart.figure().data);
                       chart.changeLook([&](PlotSettings& look) { property.set(look, kept); });
                       showPreview();
                   }});
    }
    form->refresh();
    form->setMinimumWidth(330);
    showPreview();
    auto* content = new QWidget;
    auto* beside = new QVBoxLayout;
    beside->addWidget(preview);
    beside->addWidget(problem);
    QHBoxLayout* row = rowOf({form});
    row->addLayout(beside);
    content->setLayout(row);
    for (QPushButton* close : openDialog(&chart, Ui::tr("Figure"), content, {})->findChildren<QPushButton*>()) {
        close->setAutoDefault(false); // Enter applies a field
        close->setDefault(false);
    }
}

} // namespace orrery
