import codecs, sys
sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())
def Somme(n):
    return sum(range(n + 1))
print(Somme(int(input())))
