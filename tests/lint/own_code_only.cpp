// A module for clang-tidy 16, which otherwise runs every check on all that the system's headers
// declare, only to hide what it finds there. That takes most of its time.

#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

namespace {

using clang::ast_matchers::MatchFinder;

/// Reports nothing. The unit is matched before its contents, so it can narrow the walk over them.
class OwnCodeOnly : public clang::tidy::ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    void registerMatchers(MatchFinder* finder) override {
        finder->addMatcher(clang::ast_matchers::translationUnitDecl(), this);
    }

    void check(const MatchFinder::MatchResult& match) override {
        std::vector<clang::Decl*> own;
        for (clang::Decl* const declaration : match.Context->getTranslationUnitDecl()->decls()) {
            if (!match.SourceManager->isInSystemHeader(declaration->getLocation())) {
                own.push_back(declaration);
            }
        }
        match.Context->setTraversalScope(own);
    }
};

class Module : public clang::tidy::ClangTidyModule {
public:
    void addCheckFactories(clang::tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<OwnCodeOnly>("puzzlebox-own-code-only");
    }
};

const clang::tidy::ClangTidyModuleRegistry::Add<Module> registration("puzzlebox", "Saves time.");

} // namespace
