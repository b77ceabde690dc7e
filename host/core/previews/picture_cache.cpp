#include "core/previews/picture_cache.hpp"

#include <zlib.h>

namespace puzzlebox::core {

namespace {

constexpr int most_pictures = 600;

} // namespace

std::optional<protocol::Image> PictureCache::find(const Key& key,
                                                  const std::optional<std::string>& stamp) {
    std::string packed;
    use([&](Database& database) {
        Statement row = database.query(
            "SELECT stamp, pixels FROM pictures WHERE subject = ? AND side = ? AND theme = ?",
            key.subject, key.side, static_cast<int>(key.theme));
        if (row.step() && (!stamp || row.text(0) == *stamp)) {
            packed = row.text(1);
        }
    });
    protocol::Image image{{key.side, key.side}};
    image.words.resize(protocol::byte_count(image.size));
    uLongf length = image.words.size();
    const int result = uncompress(reinterpret_cast<Bytef*>(image.words.data()), &length,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    return result == Z_OK && length == image.words.size() ? std::optional(std::move(image))
                                                          : std::nullopt;
}

void PictureCache::keep(const Key& key, const std::string& stamp, const protocol::Image& image) {
    uLongf length = compressBound(image.words.size());
    std::string packed(length, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length,
              reinterpret_cast<const Bytef*>(image.words.data()), image.words.size(), Z_BEST_SPEED);
    packed.resize(length);
    use([&](Database& database) {
        database.run("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)", key.subject,
                     key.side, static_cast<int>(key.theme), stamp, Blob{packed});
        database.run("DELETE FROM pictures WHERE rowid <= ?",
                     database.last_row_id() - most_pictures);
    });
}

void PictureCache::forget(const std::vector<std::string>& subjects) {
    use([&](Database& database) {
        Transaction transaction(database, Transaction::Kind::write);
        for (const std::string& subject : subjects) {
            database.run("DELETE FROM pictures WHERE subject = ?", subject);
        }
        transaction.commit();
    });
}

void PictureCache::use(const std::function<void(Database&)>& work) {
    std::error_code ignored;
    try {
        if (!database_) {
            std::filesystem::create_directories(file_.parent_path(), ignored);
            database_.emplace(file_, std::chrono::milliseconds(200)).run_script(R"(
                PRAGMA auto_vacuum = FULL;
                PRAGMA synchronous = OFF;
                CREATE TABLE IF NOT EXISTS pictures (
                    subject TEXT, side INTEGER, theme INTEGER, stamp TEXT, pixels BLOB,
                    UNIQUE (subject, side, theme)))");
        }
        work(*database_);
    } catch (const StoreError& error) {
        database_.reset();
        if (error.damaged()) {
            std::filesystem::remove(file_, ignored);
        }
    }
}

} // namespace puzzlebox::core
