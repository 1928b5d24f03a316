#include "core/io/language.h"

#include "core/model/text.h"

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
    Core::setLanguage([](const char* source) { return QCoreApplication::translate("Core", source).toStdString(); },
                      QLocale().decimalPoint().toStdString());
}

std::string inFrench(const std::string& source) {
    QTranslator french;
    const QString text =
        french.load(":/translations/orrery_fr.qm") ? french.translate("Core", source.c_str()) : QString();
    return text.isEmpty() ? source : text.toStdString();
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

} // namespace orrery
