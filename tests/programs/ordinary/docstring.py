def Somme(n):
    '''0

    >>> Somme(2)
    3
    '''
    return sum(range(n + 1))
def Aide():
    'abc'
assert Aide.__doc__ == 'abc'
print(Somme(int(input())))
