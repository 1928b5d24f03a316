#include "core/services/application.h"

#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace orrery {

void setUpApplication() {
    QCoreApplication::setOrganizationName("orrery");
    QCoreApplication::setApplicationName("orrery");
    QCoreApplication::setApplicationVersion(ORRERY_VERSION);
    if (!chosenLanguage().isEmpty())
        QLocale::setDefault(QLocale(chosenLanguage()));
    const QString language = QLocale().uiLanguages().value(0).left(2);
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language,
                                ":/translations/orrery_" + language}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
    useLanguage(language.toStdString() + "_" + QLocale().name().section(u'_', 1).toStdString());
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

} // namespace orrery
