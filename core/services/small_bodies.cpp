#include "core/services/small_bodies.h"

#include "core/formats/tables/readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace orrery {

std::string fetchSmallBody(const QString& baseUrl, const QString& name, const Progress& progress) {
    const std::string shown = excerpt(name.trimmed().toStdString());
    if (shown.empty())
        throw Error(Core::tr("Name an asteroid or a comet."));
    QUrl url(baseUrl.trimmed());
    url.setQuery("sstr=" + QString::fromLatin1(QUrl::toPercentEncoding(name.simplified())) +
                 "&full-prec=true&cov=mat&phys-par=true");
    const auto holdsOrbit = [](const WebReply& reply) {
        return QJsonDocument::fromJson(reply.body)[u"orbit"].isObject();
    };
    const WebReply reply = askJpl(url, holdsOrbit, progress);
    if (reply.status == 200 && holdsOrbit(reply))
        return reply.body.toStdString();

    const QJsonObject root = QJsonDocument::fromJson(reply.body).object();
    Names choices;
    for (const QJsonValueRef entry : root[u"list"].toArray())
        choices.push_back(entry.toObject()[u"name"].toString().simplified().toStdString());
    if (!choices.empty())
        throw Error(Core::tr("“%1” could mean any of these: %2. Ask again by number or designation.")
                        .arg(shown, someOf(choices)));
    if (const QString message = root[u"message"].toString(); !message.isEmpty())
        throw Error(Core::tr("JPL's small-body service gives no orbit for “%1”: %2")
                        .arg(shown, message.simplified().left(300).toStdString()));
    throw Error(Core::tr("The reply of JPL's small-body service is malformed (status %1).").arg(reply.status),
                Error::Cause::outside);
}

} // namespace orrery
