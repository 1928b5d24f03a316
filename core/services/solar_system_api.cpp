#include "core/services/solar_system_api.h"

#include <QDateTime>
#include <QFileInfo>

namespace orrery {
namespace {

constexpr auto catalogCache = "bodies.json";

} // namespace

Catalog fetchCatalog(const ServiceSettings& settings, const Progress& progress, int timeoutMs) {
    const QByteArray key = settings.apiKey.trimmed().toUtf8();
    if (std::ranges::any_of(key, [](char letter) { return letter <= ' ' || letter > '~'; }))
        throw Error(Core::tr("The API key holds blanks or other characters that no key has. Paste it again."));
    const QUrl url(settings.apiUrl.trimmed() + (settings.apiUrl.trimmed().endsWith(u'/') ? "bodies/" : "/bodies/"));
    const WebReply reply = httpGet({.url = url, .key = key, .timeoutMs = timeoutMs}, progress);
    try {
        if (reply.status == 401)
            throw Error(Core::tr("The service needs an API key (401). Get a free one at %1, and put it in the "
                                 "Catalogue dock or in ORRERY_API_KEY.")
                            .arg("https://api.le-systeme-solaire.net/generatekey.html"));
        if (reply.status == 403)
            throw Error(Core::tr("The service refused the API key (403). Check it for typing errors, and that you have "
                                 "confirmed it by e-mail."));
        if (reply.status != 200)
            throw Error(Core::tr("The service answered with the unexpected status %1.").arg(reply.status));
        Catalog catalog = parseCatalog(reply.body.toStdString());
        catalog.fetched = QDateTime::currentSecsSinceEpoch();
        writeCache(catalogCache, reply.body);
        return catalog;
    } catch (const Error& error) {
        throw Error(error.what(), Error::Cause::outside);
    }
}

Catalog offlineCatalog() {
    try {
        Catalog catalog = parseCatalog(readFile(cachePath(catalogCache).toStdString()));
        catalog.origin = Catalog::Origin::cache;
        catalog.fetched = QFileInfo(cachePath(catalogCache)).lastModified().toSecsSinceEpoch();
        return catalog;
    } catch (const Error&) {
        return shippedCatalog();
    }
}

} // namespace orrery
