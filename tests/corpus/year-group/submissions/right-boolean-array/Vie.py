import numpy

def Remplir(G,l,c):
    for i in range(l):
        print("Ligne",i+1)
        for j in range(c):
            x=-1
            while x not in (0,1):
                x=int(input("  colonne {} : ".format(j+1)))
            G[i][j]=(x==1)

def Voisins(G,l,c,i,j):
    n=0
    for x in range(l):
        for y in range(c):
            if G[x][y] and max(abs(x-i),abs(y-j))==1:
                n+=1
    return n

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            N[i][j]= n==3 or (n==2 and G[i][j])

def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print("#" if G[i][j] else ".",end="")
        print()

l=c=g=0
while not(3<=l<=10 and 3<=c<=10):
    l=int(input("l ? "))
    c=int(input("c ? "))
G=numpy.full((l,c),False)
N=numpy.full((l,c),False)
Remplir(G,l,c)
while not(1<=g<=10):
    g=int(input("g ? "))
for t in range(1,g+1):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
print("Vivantes :",numpy.count_nonzero(G))
