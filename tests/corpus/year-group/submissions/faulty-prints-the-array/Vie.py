from numpy import array
def controle(a,b):
    x=int(input("donner un nombre entre "+str(a)+" et "+str(b)+" "))
    while not(a<=x and x<=b):
        x=int(input("encore "))
    return x
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=controle(0,1)
def voisins(G,l,c,i,j):
    n=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if x==i and y==j:
                pass
            elif 0<=x<l and 0<=y<c:
                n=n+G[x][y]
    return n
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=voisins(G,l,c,i,j)
            if n==2 and G[i][j]==1:
                N[i][j]=1
            elif n==3:
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(l):
        print(G[i])
l=controle(3,10)
c=controle(3,10)
G=array([[int()]*c]*l)
N=array([[int()]*c]*l)
remplir(G,l,c)
g=controle(1,10)
for i in range(g):
    generation(G,l,c,N)
    G=array(N)
afficher(G,l,c)
n=0
for i in range(l):
    for j in range(c):
        n=n+G[i][j]
print("Vivantes :",n)
