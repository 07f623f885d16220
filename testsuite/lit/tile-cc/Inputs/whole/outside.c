int called_back(void);

int replaced(void) { return 1; }
int outside(void) { return called_back(); }
