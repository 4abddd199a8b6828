from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=int(input("entrer 0 ou 1 : "))
            while not(G[i][j]>=0 and G[i][j]<=1):
                G[i][j]=int(input("entrer 0 ou 1 : "))
def voisins(G,l,c,i,j):
    z=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if x<0 or y<0 or x>l-1 or y>c-1:
                continue
            z=z+G[x][y]
    return z-G[i][j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            z=voisins(G,l,c,i,j)
            if z==2 and G[i][j]==1 or z==3:
                N[i][j]=1
            else:
                N[i][j]=0
l=int(input("entrer l : "))
while not(l>=3 and l<=10):
    l=int(input("entrer l : "))
c=int(input("entrer c : "))
while not(l>=3 and l<=10):
    c=int(input("entrer c : "))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=int(input("entrer g : "))
while not(g>=1 and g<=10):
    g=int(input("entrer g : "))
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
z=0
for i in range(l):
    ch=""
    for j in range(c):
        if G[i][j]==1:
            ch=ch+"#"
            z=z+1
        else:
            ch=ch+"."
    print(ch)
print("Vivantes : ",z)
