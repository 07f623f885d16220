/* Programs are static, so there are no relocations to describe.  */
#define LDSO_ARCH "tile"
