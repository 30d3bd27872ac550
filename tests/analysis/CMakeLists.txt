gridlens_test(analysis gridlens::analysis gridlens::mistakes gridlens::compiler rapidcheck)
