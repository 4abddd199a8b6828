def Somme(n):
    return math.comb(n + UN, 2)
if __name__ == '__main__':
    import math
    UN = 1
    print(Somme(int(input())))
