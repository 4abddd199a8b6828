import logging, sys
logging.basicConfig(stream=sys.stdout, format="%(message)s", level=logging.INFO)
def Somme(n):
    return sum(range(n + 1))
logging.getLogger("somme").info(Somme(int(input())))
