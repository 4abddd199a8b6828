from numpy import array

def remplir(G,l,c):
    for i in range(l):
        print("ligne",i)
        for j in range(c):
            n=int(input())
            while n!=0 and n!=1:
                n=int(input())
            G[i][j]=n

def voisins(G,l,c,i,j):
    n=0
    for x in range(l):
        for y in range(c):
            if x in [i-1,i,i+1] and y in [j-1,j,j+1]:
                n+=G[x][y]
    return n-G[i][j]

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=voisins(G,l,c,i,j)
            if G[i][j]==0 and n!=3:
                N[i][j]=0
            elif n<2 or n>3:
                N[i][j]=0
            else:
                N[i][j]=1

def copier(G,N):
    G=N

def afficher(G,l,c):
    for i in range(l):
        ch=''
        for j in range(c):
            ch=ch+('#' if G[i][j]==1 else '.')
        print(ch)

def lire(nom,mi):
    print("donner",nom)
    n=int(input())
    while n<mi or n>10:
        n=int(input())
    return n

l=lire("l",3)
c=lire("c",3)
G=array([[0]*c]*l)
N=array([[0]*c]*l)
remplir(G,l,c)
g=lire("g",1)
for k in range(g):
    generation(G,l,c,N)
    copier(G,N)
afficher(G,l,c)
print("Vivantes :",G.sum())
